import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import {
  isMostly,
  requireEvenRows,
  requireSymbols,
  SEPARATORS,
  withoutSeparators,
} from '../../../../core/text/grid-text';
import type { Line } from '../../../../core/text/text';
import { columnName, LARGEST_SIDE } from '../board/board';
import { CLOSED, FLAG, positionFromRows, positionRows, type Position } from '../board/position';
import { filledLinesOf, requireFit } from './board-text';

/** The rows in the symbols of a `.mine` file, and the number of mines if the text tells it. */
export interface PositionText {
  rows: string[];
  mines?: number;
}

const SYMBOLS = '012345678HFMhfm?!';
const ONLY_SYMBOLS = new RegExp(`^[${SYMBOLS}]+$`);
const AS_MINE_FILE: Partial<Record<string, string>> = {
  '?': CLOSED,
  '!': FLAG,
  b: FLAG,
  ' ': '0',
  // David Hill's Java solver writes M for a flag, and m for a mine that the player has not found.
  M: FLAG,
  m: CLOSED,
};
const GAP = `[${SEPARATORS}]*`;
const SIZE_LINE = new RegExp(`^${GAP}(\\d{1,9}) *[x×] *(\\d{1,9}) *[x×/] *(\\d{1,9})${GAP}$`, 'i');
const COLUMNS = Array.from({ length: 26 }, (_, column) => columnName(column)).join(' ');

export const writePosition = (position: Position) =>
  `${position.width}x${position.height}x${position.mineCount}\n${positionRows(position).join('\n')}\n`;

const tidy = (cells: string) =>
  Array.from(cells, (symbol) => AS_MINE_FILE[symbol] ?? symbol.toUpperCase()).join('');

const rowNumberOf = (line?: Line) => Number(/^\s*(\d{1,2})(?: |$)/.exec(line?.text ?? '')?.[1]);

/**
 * The number of columns if this line is the top of a terminal's drawing, and otherwise 0. A prompt may come before
 * the letters.
 */
function columnsOn({ text }: Line): number {
  const names = /(?:^\s*| {3})(A(?: [A-Z]){0,25})\s*$/.exec(text.slice(-200))?.[1];
  return names && COLUMNS.startsWith(names) ? (names.length + 1) / 2 : 0;
}

/** An open cell without a number is drawn as a space, so cells are found by their place in the line. */
function drawnRow({ number, text }: Line, width: number): string {
  const body = text.replace(/^\s*\d+/, (label) => ' '.repeat(label.length));
  requireSymbols([{ number, text: body }], '012345678?!b', '? ! b 1–8', '\\s');
  const cells = text
    .replace(/^\s*\d+/, '')
    .replace(/\s/g, ' ')
    .trimEnd();
  if (cells.length > 2 * width || !/^(?: .)*$/.test(cells))
    throw new Refusal(say('mines.rowOutOfLine', { line: number }));
  return cells.padEnd(2 * width).replace(/ (.)/g, '$1');
}

/** Reads the last board that the terminal game drew. The line under it gives the mines less the flags. */
function readDrawing(lines: Line[]): PositionText | undefined {
  const top = lines
    .map((line, index) => rowNumberOf(lines[index + 1]) === 1 && columnsOn(line) > 0)
    .lastIndexOf(true);
  if (top < 0) return undefined;
  const drawn: string[] = [];
  while (rowNumberOf(lines[top + 1 + drawn.length]) === drawn.length + 1)
    drawn.push(drawnRow(lines[top + 1 + drawn.length], columnsOn(lines[top])));
  const below = lines.at(top + 1 + drawn.length);
  if (below && rowNumberOf(below) > 0)
    throw new Refusal(say('mines.rowOutOfLine', { line: below.number }));
  const rows = drawn.map(tidy);
  const flags = rows.join('').split(FLAG).length - 1;
  if (drawn.some((row) => row.includes('b'))) return { rows, mines: flags };
  const left = /^[^:]+: ([-−]?\d+)\. [^:]+: \d+\./.exec(below?.text ?? '')?.[1];
  return { rows, mines: left === undefined ? undefined : Number(left.replace('−', '-')) + flags };
}

/**
 * Drops the message or name that solvers write under the rows. An extra row of cells is kept, so that it is refused
 * later.
 */
function withoutClosingText(body: Line[], height: number): Line[] {
  const end = body.findIndex(
    ({ text }, index) => index >= height && !ONLY_SYMBOLS.test(withoutSeparators(text)),
  );
  return end < 0 ? body : body.slice(0, end);
}

function readMineFile(lines: Line[]): PositionText {
  const at = lines.findIndex(({ text }) => text.length < 1000 && SIZE_LINE.test(text));
  const size = at < 0 ? undefined : SIZE_LINE.exec(lines[at].text)?.slice(1).map(Number);
  const first = size
    ? at + 1
    : lines.findIndex(({ text }) => isMostly(withoutSeparators(text), SYMBOLS));
  const body = withoutClosingText(lines.slice(Math.max(0, first)), size?.[1] ?? Infinity);
  if (size) requireFit({ width: size[0], height: size[1] }, LARGEST_SIDE);
  if (body.length > 0 && body.every(({ text }) => /^[*.]+$/.test(withoutSeparators(text))))
    throw new Refusal(say('mines.boardNotPosition'));
  requireSymbols(body, SYMBOLS, '0–8 H F');
  const rows = body.map(({ number, text }) => ({ number, text: withoutSeparators(text) }));
  if (rows.length === 0) throw new Refusal(say('mines.noPosition'));
  requireEvenRows(rows);
  const found = { width: rows[0].text.length, height: rows.length };
  requireFit(found, LARGEST_SIDE);
  if (size && (size[0] !== found.width || size[1] !== found.height))
    throw new Refusal(
      say('mines.otherSize', { line: lines[at].number, stated: `${size[0]}×${size[1]}`, ...found }),
    );
  return { rows: rows.map(({ text }) => tidy(text)), mines: size?.[2] };
}

/** Reads the `.mine` text of JSMinesweeper or the Java solver, with or without its first line, or the terminal game's drawing. */
export function readPositionText(text: string): PositionText {
  const lines = filledLinesOf(text);
  return readDrawing(lines) ?? readMineFile(lines);
}

export function positionIn({ rows }: PositionText, mines: number): Position {
  const cells = rows.length * rows[0].length;
  if (mines < 0 || mines > cells) throw new Refusal(say('mines.countPastCells', { mines, cells }));
  return positionFromRows(rows, mines);
}
