import { range, type Box } from '../../../core/geometry';
import type { World } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { boxAround, type HitTests } from '../rules/playground/hit-tests';
import type { FieldLayout } from './field-layout';

/** More outlines than this would cost more than the physics. */
const MOST_OUTLINES = 300;
const CROSS_STEPS = 240;

/** Draws the box test beside the circle test, with a cross for each hit that only the box test reports. */
export class HitTestOverlay {
  private crosses: { place: Box; age: number }[] = [];

  record({ falseHits }: HitTests): void {
    const fresh = falseHits.map((place) => ({ place, age: 0 }));
    this.crosses = [...this.crosses.filter((cross) => ++cross.age < CROSS_STEPS), ...fresh].slice(
      -40,
    );
  }

  draw(
    layer: Layer,
    boxes: FieldLayout,
    circles: FieldLayout,
    world: World,
    tests: HitTests,
  ): void {
    const { accent, bad, crayons } = palette.value;
    for (const ball of range(Math.min(world.count, MOST_OUTLINES))) {
      layer.box(boxes.box(boxAround(world, ball)), 0, { stroke: accent });
      layer.disc(circles.point(world.centre(ball)), world.radius(ball) * circles.scale + 1, {
        stroke: accent,
      });
    }
    for (const { overlap } of [...tests.meetings.values()].slice(0, MOST_OUTLINES))
      layer.box(boxes.box(overlap), 0, { fill: crayons[1], alpha: 0.85 });
    for (const { place, age } of this.crosses) {
      const { x, y } = boxes.point({ x: place.x + place.width / 2, y: place.y + place.height / 2 });
      for (const side of [-9, 9])
        layer.line(
          [
            { x: x - 9, y: y - side },
            { x: x + 9, y: y + side },
          ],
          { stroke: bad, width: 4, alpha: Math.min(1, 3 * (1 - age / CROSS_STEPS)) },
        );
    }
  }
}
