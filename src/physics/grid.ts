import type { Box } from '../core/geometry';
import { grown } from './discs';

export const NONE = -1;
/** More discs than this share a cell only when heaped on one spot, and looking at them all would freeze the page. */
export const MOST_IN_A_CELL = 300;

/** The broad phase: equal cells, each with a linked list of the things that reach into it. */
export class Grid {
  columns = 1;
  rows = 1;
  heads = new Int32Array(1);
  /** Pairs of an item and the index of the next pair. */
  links = new Int32Array(64);
  /** Set these four, call `cover`, and read the cells from `range`. Arguments would be boxed, which allocates. */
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
    this.heads = grown(this.heads, this.columns * this.rows);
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
    if (this.used === this.links.length) this.links = grown(this.links, this.used + 2);
    this.links[this.used] = item;
    this.links[this.used + 1] = this.heads[cell];
    this.heads[cell] = this.used;
    this.used += 2;
  }
}
