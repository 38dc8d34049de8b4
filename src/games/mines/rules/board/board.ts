import { listOf } from '../../../../core/language/phrase';
import type { Size } from '../../../../core/limits';
import type { Random } from '../../../../core/random';

export const LARGEST_SIDE = 100;
/** The width and height of a board that can be dealt. */
export const SIDE = { min: 2, max: LARGEST_SIDE };

/** A cell's index, counted row by row from the top left. */
export type Cell = number;

export interface Board extends Size {
  /** For each cell, 1 if it is a mine and otherwise 0. */
  mines: Uint8Array;
  /** For each cell, the number of mines among its neighbours. */
  counts: Uint8Array;
  mineCount: number;
}

let cached: (Size & { table: Cell[][] }) | undefined;

/** Each cell's neighbours. The table of the latest size is cached, because the solver asks for it very often. */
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
  keptSafe: readonly Cell[] = [],
): Uint8Array {
  const mines = new Uint8Array(size.width * size.height);
  const places: Cell[] = [];
  for (let cell = 0; cell < mines.length; cell++) if (!keptSafe.includes(cell)) places.push(cell);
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

/** Writes a board as one string for each row, with one symbol for each cell. */
export function rowsOf({ width, height }: Size, symbol: (cell: Cell) => string): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbol(y * width + x)).join(''),
  );
}

/** Lists cells in reading order, such as "A1, C1 and B2". */
export const cellListOf = (size: Size, cells: Cell[]) =>
  listOf([...cells].sort((a, b) => a - b).map((cell) => cellName(size, cell)));
