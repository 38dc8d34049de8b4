import { contains, distance, inset, type Point } from '../../../../core/geometry';
import type { Rectangle } from '../../../../physics/world';
import { gapTo } from './layout';
import { SpatialGrid } from './spatial-grid';
import { TABLE, TURTLE_RADIUS } from './table';

export const isOnTable = (x: number, y: number) => contains(TABLE, x, y, -TURTLE_RADIUS);

const isTouching = (box: Rectangle, x: number, y: number) =>
  box.bar ? gapTo(box, { x, y }) < TURTLE_RADIUS : contains(box, x, y, TURTLE_RADIUS);

/** Tells where there is space for a turtle between a table's walls. Points stand for the turtle's centre. */
export class Obstacles {
  private readonly grid;
  /** A search tests neighbouring points, so the wall that was touched last is tried first. */
  private lastTouched?: Rectangle;

  constructor(readonly rectangles: readonly Rectangle[]) {
    this.grid = new SpatialGrid(rectangles, (box) => inset(box, -TURTLE_RADIUS));
  }

  touches(x: number, y: number): boolean {
    if (this.lastTouched && isTouching(this.lastTouched, x, y)) return true;
    this.lastTouched = this.grid.near(x, y).find((box) => isTouching(box, x, y));
    return this.lastTouched !== undefined;
  }

  isFree(x: number, y: number): boolean {
    return isOnTable(x, y) && !this.touches(x, y);
  }

  /**
   * Returns the closest place within `reach` where a turtle fits and which `suits` accepts, or undefined if there is
   * none. It searches a grid, so the place may be up to a twentieth of the reach from the true closest one.
   */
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
