import type { Box } from '../core/geometry';
import { withCapacity } from './discs';

export const NONE = -1;
/**
 * Only this many discs of a cell are looked at. A cell has more only if they are heaped on one spot, and testing all
 * their pairs would freeze the page.
 */
export const MOST_IN_A_CELL = 300;

/** The broad phase: a uniform grid, in which each cell has a linked list of the items that reach into it. */
export class Grid {
  columns = 1;
  rows = 1;
  heads = new Int32Array(1);
  /** The nodes of the linked lists. Each is an item, followed by the index of the next node. */
  links = new Int32Array(64);
  /** Set `area`, call `cover`, and read the cells from `range`. Passing the numbers as arguments would allocate. */
  readonly area = new Float64Array(4);
  readonly range = new Int32Array(4);

  private used = 0;
  private left = 0;
  private top = 0;
  private perUnit = 1;

  shape(bounds: Box, cellSide: number): void {
    this.left = bounds.x;
    this.top = bounds.y;
    this.perUnit = 1 / cellSide;
    this.columns = Math.ceil(bounds.width / cellSide);
    this.rows = Math.ceil(bounds.height / cellSide);
    this.heads = withCapacity(this.heads, this.columns * this.rows);
    this.clear();
  }

  clear(): void {
    this.heads.fill(NONE, 0, this.columns * this.rows);
    this.used = 0;
  }

  /** Turns `area` (left, top, right, bottom) into `range` (first column, first row, last column, last row). */
  cover(): void {
    const { area, range, perUnit } = this;
    const lastColumn = this.columns - 1;
    const lastRow = this.rows - 1;
    range[0] = Math.min(lastColumn, Math.max(0, ((area[0] - this.left) * perUnit) | 0));
    range[1] = Math.min(lastRow, Math.max(0, ((area[1] - this.top) * perUnit) | 0));
    range[2] = Math.min(lastColumn, Math.max(0, ((area[2] - this.left) * perUnit) | 0));
    range[3] = Math.min(lastRow, Math.max(0, ((area[3] - this.top) * perUnit) | 0));
  }

  add(cell: number, item: number): void {
    if (this.used === this.links.length) this.links = withCapacity(this.links, this.used + 2);
    this.links[this.used] = item;
    this.links[this.used + 1] = this.heads[cell];
    this.heads[cell] = this.used;
    this.used += 2;
  }
}
