import { clamp, type Box } from '../../../../core/geometry';
import { TABLE } from './table';

const CELL = 20;
const COLUMNS = TABLE.width / CELL;
const ROWS = TABLE.height / CELL;

const columnOf = (x: number) => clamp(Math.floor((x - TABLE.x) / CELL), 0, COLUMNS - 1);
const rowOf = (y: number) => clamp(Math.floor((y - TABLE.y) / CELL), 0, ROWS - 1);

/**
 * Finds the items near a point quickly, since a table can have thousands. A cell's list is made when it is first
 * needed, so that opening a table full of large items stays quick.
 */
export class SpatialGrid<Item> {
  private readonly cells = Array<Item[] | undefined>(COLUMNS * ROWS).fill(undefined);
  private readonly spans;

  constructor(
    private readonly items: readonly Item[],
    boundsOf: (item: Item) => Box,
  ) {
    this.spans = items.map(boundsOf).map(({ x, y, width, height }) => ({
      left: columnOf(x),
      right: columnOf(x + width),
      bottom: rowOf(y),
      top: rowOf(y + height),
    }));
  }

  /** Returns every item that may reach the point, in their original order. */
  near(x: number, y: number): readonly Item[] {
    const column = columnOf(x);
    const row = rowOf(y);
    return (this.cells[row * COLUMNS + column] ??= this.itemsIn(column, row));
  }

  private itemsIn(column: number, row: number): Item[] {
    return this.items.filter((_, index) => {
      const { left, right, bottom, top } = this.spans[index];
      return left <= column && column <= right && bottom <= row && row <= top;
    });
  }
}
