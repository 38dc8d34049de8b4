import type { Size } from '../../../../core/limits';
import type { Random } from '../../../../core/random';

export const LARGEST_SIDE = 100;
/** The width and height of a board that can be dealt. */
export const SIDE = { min: 2, max: LARGEST_SIDE };

/** A cell's index, counted row by row from the top left. */
export type Cell = number;

export interface Board extends Size {
  /** 1 for a mine. */
  mines: Uint8Array;
  /** The mines among each cell's neighbours. */
  counts: Uint8Array;
  mineCount: number;
}

let cached: (Size & { table: Cell[][] }) | undefined;

/** Each cell's neighbours. The table of the latest size is kept, since solvers ask all the time. */
export function neighbourTable({ width, height }: Size): readonly (readonly Cell[])[] {
  if (cached?.width === width && cached.height === height) return cached.table;
  const table: Cell[][] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const around: Cell[] = [];
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          if (row !== y || column !== x) around.push(row * width + column);
        }
      }
      table.push(around);
    }
  }
  cached = { width, height, table };
  return table;
}

export function makeBoard({ width, height }: Size, mines: Uint8Array): Board {
  const neighbours = neighbourTable({ width, height });
  const counts = new Uint8Array(mines.length);
  let mineCount = 0;
  for (let cell = 0; cell < mines.length; cell++) {
    if (!mines[cell]) continue;
    mineCount++;
    for (const other of neighbours[cell]) counts[other]++;
  }
  return { width, height, mines, counts, mineCount };
}

export function scatterMines(
  size: Size,
  mineCount: number,
  random: Random,
  spared: readonly Cell[] = [],
): Uint8Array {
  const mines = new Uint8Array(size.width * size.height);
  const places: Cell[] = [];
  for (let cell = 0; cell < mines.length; cell++) if (!spared.includes(cell)) places.push(cell);
  random.shuffle(places, mineCount);
  for (let index = 0; index < mineCount; index++) mines[places[index]] = 1;
  return mines;
}

/** A to Z, then AA, AB and so on. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function cellName({ width }: Size, cell: Cell): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}

/** One text a row, with one symbol a cell. */
export function rowsOf({ width, height }: Size, symbol: (cell: Cell) => string): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbol(y * width + x)).join(''),
  );
}
