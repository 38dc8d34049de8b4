import type { Size } from '../../../../core/limits';
import type { Cell } from '../maze';

export interface BuildOptions {
  /** Whether to note when each cell changed, for an animation. */
  keepsOrder?: boolean;
  report?: (fraction: number) => void;
}

const REPORT_EVERY = 100_000;

/** A maze under construction. Its rooms are the cells with even coordinates, counted in reading order. */
export class MazeBuilder {
  readonly walls: Uint8Array;
  readonly columns: number;
  readonly rows: number;
  readonly rooms: number;
  readonly changedAt?: Int32Array;
  changes = 0;

  constructor(
    readonly size: Size,
    readonly startsSolid: boolean,
    private readonly options: BuildOptions,
  ) {
    this.walls = new Uint8Array(size.width * size.height).fill(Number(startsSolid));
    this.columns = Math.ceil(size.width / 2);
    this.rows = Math.ceil(size.height / 2);
    this.rooms = this.columns * this.rows;
    if (options.keepsOrder) this.changedAt = new Int32Array(this.walls.length);
  }

  set(cell: Cell, wall: number): void {
    if (this.walls[cell] === wall) return;
    this.walls[cell] = wall;
    this.changes++;
    if (this.changedAt) this.changedAt[cell] = this.changes;
    if (this.changes % REPORT_EVERY === 0)
      this.options.report?.(Math.min(1, this.changes / (2 * this.rooms)));
  }

  cellOf(room: number): Cell {
    return 2 * (Math.floor(room / this.columns) * this.size.width + (room % this.columns));
  }

  isCarved(room: number): boolean {
    return this.walls[this.cellOf(room)] === 0;
  }

  /** Opens two neighbouring rooms and the wall between them. */
  join(from: number, to: number): void {
    const a = this.cellOf(from);
    const b = this.cellOf(to);
    this.set(a, 0);
    this.set((a + b) / 2, 0);
    this.set(b, 0);
  }
}
