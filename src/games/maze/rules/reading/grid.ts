import type { Size } from '../../../../core/limits';
import { say, type Phrase } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import type { Line } from '../../../../core/text/text';
import type { Cell } from '../maze';

/** One of the symbols that a grid is written with, and where it first stands. */
export interface Sign {
  symbol: string;
  count: number;
  cell: Cell;
  line: number;
  column: number;
}

/** A file's cells, before it is decided what they mean. */
export interface Grid extends Size {
  kind: 'cells' | 'drawing' | 'strokes' | 'map' | 'picture';
  signs: Sign[];
  /** Each cell's place in `signs`. */
  cells: Uint8Array;
  /** What was passed over around the grid. */
  notes: Phrase[];
  /** The numbers on the lines around it, but for its size. */
  numbers: number[];
  /** The line that heads its columns with the four directions, as in a table with a room a row. */
  directionsLine?: number;
  /** The start and the end, where a picture shows them. */
  ends?: [Cell, Cell];
  /** Whether a picture has parts that its cells do not account for. */
  isUnclear?: boolean;
}

/** More would not fit a byte, and no maze has so many. */
export const MOST_SIGNS = 250;

const UNSEEN = 254;
const SKIPPED = 255;

export function requireFit({ width, height }: Size, limit: number): void {
  if (width === 0 || height === 0) throw new Refusal(say('maze.empty'));
  if (width > limit || height > limit) throw new Refusal(say('maze.tooLarge', { limit }));
}

export interface Source {
  /** The file's own lines, but for the blank ones. */
  lines: Line[];
  /** The file's symbol for a character of a row. */
  symbolOf: (character: string) => string;
}

/** Reads rows straight into a byte a cell. Nothing if a row has another width. */
export function packRows(
  rows: Line[],
  width: number,
  { lines, symbolOf }: Source,
  separator?: RegExp,
): Pick<Grid, 'width' | 'height' | 'signs' | 'cells'> | undefined {
  const cells = new Uint8Array(width * rows.length);
  const known = new Uint8Array(0x10000).fill(UNSEEN);
  const counts = new Uint32Array(MOST_SIGNS);
  const signs: Sign[] = [];
  const meet = (character: string, cell: Cell, line: number) => {
    if (separator?.test(character)) return SKIPPED;
    if (signs.length === MOST_SIGNS) throw new Refusal(say('maze.empty'));
    const symbol = symbolOf(character);
    const column = (lines.find(({ number }) => number === line)?.text.indexOf(symbol) ?? 0) + 1;
    return signs.push({ symbol, count: 0, cell, line, column }) - 1;
  };
  const packRow = ({ number, text }: Line, y: number) => {
    let cell = y * width;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      let sign = known[code];
      if (sign === UNSEEN) sign = known[code] = meet(text[at], cell, number);
      if (sign === SKIPPED) continue;
      cells[cell++] = sign;
      counts[sign]++;
    }
    return cell === (y + 1) * width;
  };
  if (!rows.every(packRow)) return undefined;
  signs.forEach((sign, index) => (sign.count = counts[index]));
  return { width, height: rows.length, signs, cells };
}

/** 1 for each cell that has one of these signs. */
export function cellsOf({ signs, cells }: Grid, wanted: Sign[]): Uint8Array {
  const isWanted = Uint8Array.from(signs, (sign) => Number(wanted.includes(sign)));
  const found = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) found[cell] = isWanted[cells[cell]];
  return found;
}

/** A mark may be as wide as a drawing's cells. */
export const standsOnce = ({ cells, signs }: Grid, sign: Sign) =>
  sign.count <= 2 &&
  cells.subarray(sign.cell, sign.cell + sign.count).every((index) => signs[index] === sign);
