import { contains, distance, inset, type Point } from '../../../../core/geometry';
import type { Rectangle } from '../../../../physics/world';
import { gapTo } from './layout';
import { SpatialGrid } from './spatial-grid';
import { TABLE, TURTLE_RADIUS } from './table';

export const isOnTable = (x: number, y: number) => contains(TABLE, x, y, -TURTLE_RADIUS);

/** Where a turtle's centre may be. */
export class Obstacles {
  private readonly patches;

  constructor(readonly rectangles: readonly Rectangle[]) {
    this.patches = new SpatialGrid(rectangles, (box) => inset(box, -TURTLE_RADIUS));
  }

  touches(x: number, y: number): boolean {
    return this.patches
      .near(x, y)
      .some((box) =>
        box.bar ? gapTo(box, { x, y }) < TURTLE_RADIUS : contains(box, x, y, TURTLE_RADIUS),
      );
  }

  isFree(x: number, y: number): boolean {
    return isOnTable(x, y) && !this.touches(x, y);
  }

  /** The closest place within `reach` where a whole turtle fits, to within a twentieth of the reach. */
  freeNear(
    at: Point,
    reach: number,
    suits: (place: Point) => boolean = () => true,
  ): Point | undefined {
    if (this.isFree(at.x, at.y) && suits(at)) return { x: at.x, y: at.y };
    const step = Math.min(4, reach / 20);
    let best: Point | undefined;
    for (
      let y = Math.max(TABLE.y, at.y - reach);
      y <= Math.min(-TABLE.y, at.y + reach);
      y += step
    ) {
      for (
        let x = Math.max(TABLE.x, at.x - reach);
        x <= Math.min(-TABLE.x, at.x + reach);
        x += step
      ) {
        const closer = distance(at, { x, y }) < (best ? distance(at, best) : reach);
        if (closer && this.isFree(x, y) && suits({ x, y })) best = { x, y };
      }
    }
    return best;
  }
}
