import { distance, range, type Box, type Point } from '../../../core/geometry';
import type { World } from '../../../physics/world';
import type { Layer } from '../../../stage/layer';
import { palette } from '../../../platform/theme';
import { boxAround, type HitTests } from '../rules/playground/hit-tests';
import { binMiddle, binsOf, heapHeight, LAST_ROW } from '../rules/playground/galton';
import { ballsOf } from '../rules/playground/measures';
import type { FieldLayout } from './field-layout';

/** More than these would hide the balls, and cost more than the physics. */
const MOST_TRAILS = 80;
const MOST_ARROWS = 300;
const TRAIL = { points: 14, every: 3, tracerPoints: 900 };
const CROSS_STEPS = 240;

export class Trails {
  private paths = new Map<number, Point[]>();

  /** A `tracer` is the first ball alone, with a far longer memory. */
  record(world: World, steps: number, tracer: boolean): void {
    if (steps % TRAIL.every !== 0) return;
    const balls = ballsOf(world).slice(0, tracer ? 1 : MOST_TRAILS);
    const extended = (ball: number) => {
      const path = this.paths.get(ball) ?? [];
      const here = { ...world.centre(ball) };
      // After a removal another ball has this index, and the old trail is not its own.
      const isOwn =
        path.length > 0 &&
        distance(path[path.length - 1], here) < 2 * TRAIL.every * (world.speed(ball) + 4);
      return [...(isOwn ? path.slice(-(tracer ? TRAIL.tracerPoints : TRAIL.points)) : []), here];
    };
    this.paths = new Map(balls.map((ball) => [ball, extended(ball)]));
  }

  clear(): void {
    this.paths.clear();
  }

  draw(layer: Layer, layout: FieldLayout): void {
    for (const path of this.paths.values())
      layer.line(
        path.map((point) => layout.point(point)),
        { stroke: palette.value.accent, width: 2, alpha: this.paths.size > 1 ? 0.35 : 0.9 },
      );
  }
}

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

/** The binomial over a Galton board's bins, at the height to which so many balls would fill each, and each bin's count. */
export function drawBinomial(
  layer: Layer,
  layout: FieldLayout,
  world: World,
  radius: number,
): void {
  const { ink, card } = palette.value;
  const bins = binsOf(world);
  const curve = bins.map(({ expected }, bin) =>
    layout.point({
      x: binMiddle(world, bin),
      y: Math.max(LAST_ROW, world.bounds.height - heapHeight(expected, radius)),
    }),
  );
  layer.line(curve, { stroke: card, width: 6, alpha: 0.8 });
  layer.line(curve, { stroke: ink, width: 2.5 });
  bins.forEach(({ balls }, bin) => {
    layer.disc(curve[bin], 3, { fill: ink, stroke: card });
    const at = layout.point({ x: binMiddle(world, bin), y: LAST_ROW + 30 });
    layer.text(String(balls), at, 19 * layout.scale, ink, 34 * layout.scale);
  });
}

/** The box test beside the circle test, with a cross where only boxes hit. */
export class Comparison {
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
    for (const ball of range(Math.min(world.count, MOST_ARROWS))) {
      layer.box(boxes.box(boxAround(world, ball)), 0, { stroke: accent });
      layer.disc(circles.point(world.centre(ball)), world.radius(ball) * circles.scale + 1, {
        stroke: accent,
      });
    }
    for (const { overlap } of [...tests.meetings.values()].slice(0, MOST_ARROWS))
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
