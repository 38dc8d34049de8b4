import { clamp, contains, distance, type Box, type Point } from '../../../core/geometry';
import { TABLE, TURTLE_RADIUS } from './table';

const PATCH = 40;
const COLUMNS = TABLE.width / PATCH;
const ROWS = TABLE.height / PATCH;

const columnOf = (x: number) => clamp(Math.floor((x - TABLE.x) / PATCH), 0, COLUMNS - 1);
const rowOf = (y: number) => clamp(Math.floor((y - TABLE.y) / PATCH), 0, ROWS - 1);

export const isOnTable = (x: number, y: number) => contains(TABLE, x, y, -TURTLE_RADIUS);

/** Where a turtle's centre may be. Rectangles are filed by patch, as there can be thousands. */
export class Obstacles {
  private readonly patches = Array.from({ length: COLUMNS * ROWS }, (): Box[] => []);

  constructor(readonly rectangles: readonly Box[]) {
    for (const box of rectangles) {
      for (
        let row = rowOf(box.y - TURTLE_RADIUS);
        row <= rowOf(box.y + box.height + TURTLE_RADIUS);
        row++
      ) {
        for (
          let column = columnOf(box.x - TURTLE_RADIUS);
          column <= columnOf(box.x + box.width + TURTLE_RADIUS);
          column++
        ) {
          this.patches[row * COLUMNS + column].push(box);
        }
      }
    }
  }

  touches(x: number, y: number): boolean {
    return this.patches[rowOf(y) * COLUMNS + columnOf(x)].some((box) =>
      contains(box, x, y, TURTLE_RADIUS),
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
