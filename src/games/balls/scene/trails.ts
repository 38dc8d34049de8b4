import { distance, type Point } from '../../../core/geometry';
import type { World } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { ballsOf } from '../rules/playground/measures';
import type { FieldLayout } from './field-layout';

/** More trails than this would hide the balls, and would cost more than the physics. */
const MOST_TRAILS = 80;
const TRAIL = { points: 14, every: 3, tracerPoints: 900 };
export class Trails {
  private paths = new Map<number, Point[]>();

  /** With `tracer`, only the first ball has a trail, and a far longer one. */
  record(world: World, steps: number, tracer: boolean): void {
    if (steps % TRAIL.every !== 0) return;
    const balls = ballsOf(world).slice(0, tracer ? 1 : MOST_TRAILS);
    const extended = (ball: number) => {
      const path = this.paths.get(ball) ?? [];
      const here = { ...world.centre(ball) };
      // After a ball is removed, another ball takes its index, and must not take its trail.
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
