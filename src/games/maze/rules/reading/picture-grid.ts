// A black-and-white picture of a maze, at any cell size.
import type { Pixels, Size } from '../../../../core/limits';
import { say } from '../../../../core/phrase';
import { Refusal } from '../../../../core/refusal';
import { requireFit, type Grid } from './grid';

/** Pixels along one axis that are all alike. */
interface Band {
  from: number;
  length: number;
}

/** A coloured mark or solution is open, and so is what is transparent. */
function darkIn({ data }: Pixels): Uint8Array {
  const dark = new Uint8Array(data.length / 4);
  for (let pixel = 0, at = 0; pixel < dark.length; pixel++, at += 4)
    dark[pixel] = Number(
      data[at + 3] >= 128 && Math.max(data[at], data[at + 1], data[at + 2]) < 128,
    );
  return dark;
}

function bandsOf(dark: Uint8Array, { width, height }: Size): [columns: Band[], rows: Band[]] {
  const [columnStarts, rowStarts] = [new Uint8Array(width), new Uint8Array(height)];
  columnStarts[0] = rowStarts[0] = 1;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) {
      if (x > 0 && dark[at] !== dark[at - 1]) columnStarts[x] = 1;
      if (y > 0 && dark[at] !== dark[at - width]) rowStarts[y] = 1;
    }
  const between = (starts: Uint8Array) =>
    [...starts.keys()]
      .filter((at) => starts[at])
      .map((from, index, all) => ({ from, length: (all.at(index + 1) ?? starts.length) - from }));
  return [between(columnStarts), between(rowStarts)];
}

/** Thin walls between wider corridors: each band is then one cell. */
const alternate = (bands: Band[], [wall, corridor]: Band[]) =>
  bands.length >= 5 &&
  bands.length % 2 === 1 &&
  bands.every(
    ({ length }, index) =>
      Math.abs(length - (index % 2 ? corridor : wall).length) <= Number(corridor.length > 4),
  );

/** The side of which every band is a whole number, give or take a pixel of rounding. */
function cellSideOf(bands: Band[]): number | undefined {
  const lengths = bands.map(({ length }) => length);
  const least = Math.min(...lengths);
  const single = lengths.filter((length) => length <= least + Number(least > 2));
  const side = single.reduce((sum, length) => sum + length) / single.length;
  const fits = (length: number) => Math.abs(length / side - Math.round(length / side)) <= 0.3;
  return lengths.every(fits) ? side : undefined;
}

export function pictureGrid(pixels: Pixels, limit: number): Grid {
  const dark = darkIn(pixels);
  if (!dark.includes(0) || !dark.includes(1)) throw new Refusal(say('maze.empty'));
  const isDark = (column: Band, row: Band) => dark[row.from * pixels.width + column.from];
  let [columns, rows] = bandsOf(dark, pixels);

  // A white margin is no way round a maze that has a frame.
  const inked = {
    columns: columns.filter(
      (column, index) =>
        (index > 0 && index < columns.length - 1) || rows.some((row) => isDark(column, row)),
    ),
    rows: rows.filter(
      (row, index) =>
        (index > 0 && index < rows.length - 1) || columns.some((column) => isDark(column, row)),
    ),
  };
  const edge = [
    ...inked.columns.flatMap((column) =>
      [0, inked.rows.length - 1].map((y) => isDark(column, inked.rows[y])),
    ),
    ...inked.rows.flatMap((row) =>
      [0, inked.columns.length - 1].map((x) => isDark(inked.columns[x], row)),
    ),
  ];
  const isFramed = edge.filter(Boolean).length >= 0.75 * edge.length;
  if (isFramed) ({ columns, rows } = inked);

  const isThin = [columns, rows].every((bands) => alternate(bands, columns));
  const side = isThin ? undefined : cellSideOf([...columns, ...rows]);
  const cellsIn = (bands: Band[]) =>
    bands.flatMap((band) => Array<Band>(side ? Math.round(band.length / side) : 1).fill(band));
  [columns, rows] = [cellsIn(columns), cellsIn(rows)];
  const size = { width: columns.length, height: rows.length };
  requireFit(size, limit);
  const cells = new Uint8Array(size.width * size.height);
  rows.forEach((row, y) =>
    columns.forEach((column, x) => (cells[y * size.width + x] = isDark(column, row))),
  );
  const signs = [' ', '█'].map((symbol, index) => ({
    symbol,
    count: cells.reduce((count, cell) => count + Number(cell === index), 0),
    cell: cells.indexOf(index),
    line: 0,
    column: 0,
  }));
  return { ...size, kind: 'picture', signs, cells, notes: [], numbers: [] };
}
