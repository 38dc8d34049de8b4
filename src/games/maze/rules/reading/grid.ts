import type { Size } from '../../../../core/limits';
import { say, type Phrase } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import type { Line } from '../../../../core/text/text';
import type { Cell } from '../maze';

/** One of the distinct symbols in a grid, with how often it occurs and where it first does. */
export interface Glyph {
  symbol: string;
  count: number;
  cell: Cell;
  line: number;
  column: number;
}

/** A file's cells, before it is decided what they mean. */
export interface Grid extends Size {
  kind: 'cells' | 'drawing' | 'strokes' | 'map' | 'picture';
  glyphs: Glyph[];
  /** For each cell, the index of its glyph in `glyphs`. */
  cells: Uint8Array;
  /** Notes about the text around the grid that was skipped. */
  notes: Phrase[];
  /** The numbers on the lines around the grid, apart from its size. They may give the ends. */
  numbers: number[];
  /** The number of a header line that names the four directions, as a table with one room in each row has. */
  directionsLine?: number;
  /** The start and the end, where a picture shows them. */
  ends?: [Cell, Cell];
  /** True for a picture whose ink does not fall into even cells. */
  isUnclear?: boolean;
}

/** A glyph's index must fit in a byte, and no real maze has this many symbols. */
export const MOST_GLYPHS = 250;

const UNSEEN = 254;
const SKIPPED = 255;

/** Refuses a grid that is empty, or that has a side longer than `limit`. */
export function requireFit({ width, height }: Size, limit: number): void {
  if (width === 0 || height === 0) throw new Refusal(say('maze.empty'));
  if (width > limit || height > limit) throw new Refusal(say('maze.tooLarge', { limit }));
}

export interface Source {
  /** The file's lines as they were written, without the blank ones. */
  lines: Line[];
  /** Turns a stand-in character back into the symbol that the file has. */
  symbolOf: (character: string) => string;
}

/** Packs rows into one byte for each cell. Returns undefined if a row has another width. */
export function packRows(
  rows: Line[],
  width: number,
  { lines, symbolOf }: Source,
  separator?: RegExp,
): Pick<Grid, 'width' | 'height' | 'glyphs' | 'cells'> | undefined {
  const cells = new Uint8Array(width * rows.length);
  const known = new Uint8Array(0x10000).fill(UNSEEN);
  const counts = new Uint32Array(MOST_GLYPHS);
  const glyphs: Glyph[] = [];
  const addGlyph = (character: string, cell: Cell, line: number) => {
    if (separator?.test(character)) return SKIPPED;
    if (glyphs.length === MOST_GLYPHS) throw new Refusal(say('maze.empty'));
    const symbol = symbolOf(character);
    const column = (lines.find(({ number }) => number === line)?.text.indexOf(symbol) ?? 0) + 1;
    return glyphs.push({ symbol, count: 0, cell, line, column }) - 1;
  };
  const packRow = ({ number, text }: Line, y: number) => {
    let cell = y * width;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      let glyph = known[code];
      if (glyph === UNSEEN) glyph = known[code] = addGlyph(text[at], cell, number);
      if (glyph === SKIPPED) continue;
      cells[cell++] = glyph;
      counts[glyph]++;
    }
    return cell === (y + 1) * width;
  };
  if (!rows.every(packRow)) return undefined;
  glyphs.forEach((glyph, index) => (glyph.count = counts[index]));
  return { width, height: rows.length, glyphs, cells };
}

/** Returns 1 for each cell that has one of these glyphs. */
export function cellsOf({ glyphs, cells }: Grid, wanted: Glyph[]): Uint8Array {
  const isWanted = Uint8Array.from(glyphs, (glyph) => Number(wanted.includes(glyph)));
  const found = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) found[cell] = isWanted[cells[cell]];
  return found;
}

/** Whether a glyph occurs in only one place. In a drawing, that place may be two characters wide. */
export const occursOnce = ({ cells, glyphs }: Grid, glyph: Glyph) =>
  glyph.count <= 2 &&
  cells.subarray(glyph.cell, glyph.cell + glyph.count).every((index) => glyphs[index] === glyph);
