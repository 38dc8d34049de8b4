import type { Point } from '../../../../core/geometry';
import type { Size } from '../../../../core/limits';
import { cellsOf, moved, offsetsOf, RUBBLE, type Piece } from './pieces';

/** The grid of cells. Row 0 is the highest visible row, and `hidden` more rows lie above it. */
export class Well {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;

  constructor(
    { width, height }: Size,
    readonly hidden: number,
  ) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * (height + hidden));
  }

  /** `from` may be a well that has lost its methods on the way to a worker. */
  static copyOf(from: Pick<Well, 'width' | 'height' | 'hidden' | 'cells'>): Well {
    const well = new Well(from, from.hidden);
    well.cells.set(from.cells);
    return well;
  }

  /** How many rows the pile reaches above the floor. */
  get pileHeight(): number {
    const first = this.cells.findIndex(Boolean);
    return first < 0 ? 0 : this.height + this.hidden - Math.floor(first / this.width);
  }

  isInside(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= -this.hidden && y < this.height;
  }

  row(y: number): Uint8Array {
    return this.cells.subarray((y + this.hidden) * this.width, (y + this.hidden + 1) * this.width);
  }

  at(x: number, y: number): number {
    return this.cells[(y + this.hidden) * this.width + x];
  }

  isFree(x: number, y: number): boolean {
    return this.isInside(x, y) && this.at(x, y) === 0;
  }

  fits(piece: Piece, dx = 0, dy = 0): boolean {
    for (const { x, y } of offsetsOf(piece)) {
      if (!this.isFree(piece.x + x + dx, piece.y + y + dy)) return false;
    }
    return true;
  }

  landingOf(piece: Piece): Piece {
    let rows = 0;
    while (this.fits(piece, 0, rows + 1)) rows++;
    return moved(piece, 0, rows);
  }

  add(piece: Piece): void {
    for (const { x, y } of cellsOf(piece)) this.row(y)[x] = piece.colour;
  }

  fullRows(): number[] {
    const rows = [];
    for (let y = -this.hidden; y < this.height; y++) {
      let x = 0;
      while (x < this.width && this.at(x, y) !== 0) x++;
      if (x === this.width) rows.push(y);
    }
    return rows;
  }

  /** `rows` must be sorted from top to bottom. */
  removeRows(rows: number[]): void {
    for (const y of rows) {
      this.cells.copyWithin(this.width, 0, (y + this.hidden) * this.width).fill(0, 0, this.width);
    }
  }

  /** Adds a row of rubble under the pile. Returns false, and changes nothing, if the pile would leave the top. */
  raise(gap: Gap): boolean {
    if (this.row(-this.hidden).some(Boolean)) return false;
    this.cells.copyWithin(0, this.width);
    this.row(this.height - 1)
      .fill(RUBBLE)
      .fill(0, gap.x, gap.x + gap.width);
    return true;
  }

  /** The areas of one colour that reach into any of the rows. */
  patchesThrough(rows: number[]): Point[][] {
    const seen = new Set<number>();
    const patchFrom = (start: Point) => {
      const colour = this.at(start.x, start.y);
      const patch: Point[] = [];
      const pending = [start];
      for (const { x, y } of pending) {
        if (!this.isInside(x, y) || this.at(x, y) !== colour || seen.has(y * this.width + x))
          continue;
        seen.add(y * this.width + x);
        patch.push({ x, y });
        pending.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
      }
      return colour === RUBBLE || colour === 0 ? [] : patch;
    };
    return rows
      .flatMap((y) => Array.from(this.row(y), (_, x) => patchFrom({ x, y })))
      .filter((patch) => patch.length > 0);
  }
}

export interface Gap {
  x: number;
  width: number;
}
