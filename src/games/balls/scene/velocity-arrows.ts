import type { World } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { ballsOf } from '../rules/playground/measures';
import type { FieldLayout } from './field-layout';

/** More arrows than this would hide the balls. */
const MOST_ARROWS = 300;
export function drawArrows(
  layer: Layer,
  layout: FieldLayout,
  world: World,
  fraction: number,
): void {
  for (const ball of ballsOf(world).slice(0, MOST_ARROWS)) {
    const from = world.between(ball, fraction);
    const steps = 6 + world.radius(ball) / 3;
    if (world.speed(ball) > 0.3)
      layer.arrow(
        layout.point(from),
        layout.point({ x: from.x + steps * world.vx(ball), y: from.y + steps * world.vy(ball) }),
        { stroke: palette.value.ink, width: 2 },
      );
  }
}
