import { kicksFor } from '../pieces/kicks';
import { offsetsOf, type Piece, type Shape } from '../pieces/pieces';
import type { Place } from '../pieces/routes';
import type { Well } from '../pieces/well';
import { spinOf } from '../play/scoring';

/** The rows that are kept in a column's 32 bits. The other bits leave room for a piece on top. */
const TALLEST = 26;

const TURNS_THAT_DIFFER: Record<Shape, number> = {
  domino: 2,
  square: 1,
  O: 1,
  I: 2,
  S: 2,
  Z: 2,
  L: 4,
  J: 4,
  T: 4,
};

const T_KICKS = [0, 1, 2, 3].map((turn) =>
  ([1, -1] as const).map((way) => ({
    turn: (turn + way + 4) % 4,
    kicks: kicksFor({ shape: 'T', turn }, way),
  })),
);

export const heightOf = (column: number) => 32 - Math.clz32(column);

export function countBits(column: number): number {
  let bits = 0;
  for (let left = column; left !== 0; left &= left - 1) bits++;
  return bits;
}

/** Removes rows from every column, in place. `full` has a bit set for each of those rows. */
export function removeRows(columns: number[], full: number): void {
  for (let left = full; left !== 0;) {
    const below = (1 << (heightOf(left) - 1)) - 1;
    for (let x = 0; x < columns.length; x++)
      columns[x] = (columns[x] & below) | ((columns[x] >> 1) & ~below);
    left &= below;
  }
}

export function fullRowsOf(columns: number[]): number {
  let full = -1;
  for (const column of columns) full &= column;
  return full;
}

/**
 * A well without its colours, which is quick to copy and to evaluate. Each column is a bit mask whose lowest bit is
 * the bottom row.
 */
export class Pile {
  constructor(
    readonly columns: number[],
    /** The well's `y` for the lowest bit. */
    readonly floor: number,
  ) {}

  static of(well: Well): Pile {
    const columns = Array<number>(well.width).fill(0);
    const floor = well.height - 1;
    for (let row = 0; row < Math.min(TALLEST, well.pileHeight); row++)
      well.row(floor - row).forEach((cell, x) => (columns[x] |= Number(cell > 0) << row));
    return new Pile(columns, floor);
  }

  isFree(x: number, y: number): boolean {
    return (
      x >= 0 &&
      x < this.columns.length &&
      y <= this.floor &&
      ((this.columns[x] >> (this.floor - y)) & 1) === 0
    );
  }

  with(piece: Piece): Pile {
    const columns = this.columns.slice();
    for (const { x, y } of offsetsOf(piece))
      columns[piece.x + x] |= 1 << (this.floor - piece.y - y);
    return new Pile(columns, this.floor);
  }

  /**
   * The places that straight drops reach, and for a T the spins after them. It does not check that the piece can get
   * there.
   */
  placesFor({ shape, colour }: Piece): Place[] {
    const { columns, floor } = this;
    const places: Place[] = [];
    for (let turn = 0; turn < TURNS_THAT_DIFFER[shape]; turn++) {
      const offsets = offsetsOf({ shape, turn });
      for (let x = -2; x < columns.length; x++) {
        let y = floor;
        for (const cell of offsets) {
          const isInside = x + cell.x >= 0 && x + cell.x < columns.length;
          y = Math.min(y, isInside ? floor - heightOf(columns[x + cell.x]) - cell.y : -Infinity);
        }
        if (floor - y < TALLEST)
          places.push({ piece: { shape, colour, turn, x, y }, spin: 'none' });
      }
    }
    const hasRoof = columns.some((column) => (column & (column + 1)) !== 0);
    return shape === 'T' && hasRoof ? [...places, ...this.spinsAfter(places)] : places;
  }

  private fits(piece: Piece, dx: number, dy: number): boolean {
    for (const { x, y } of offsetsOf(piece))
      if (!this.isFree(piece.x + x + dx, piece.y + y + dy)) return false;
    return true;
  }

  private spinsAfter(drops: Place[]): Place[] {
    const spins: Place[] = [];
    for (const { piece: from } of drops)
      for (const { turn, kicks } of T_KICKS[from.turn]) {
        const piece = { ...from, turn };
        const kick = kicks.findIndex(({ x, y }) => this.fits(piece, x, y));
        if (kick < 0) continue;
        piece.x += kicks[kick].x;
        piece.y += kicks[kick].y;
        const spin = this.fits(piece, 0, 1) ? 'none' : spinOf(this, { piece, kick });
        if (spin !== 'none') spins.push({ piece, spin });
      }
    return spins;
  }
}
