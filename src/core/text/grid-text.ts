import { say } from '../language/phrase';
import { excerpt, Refusal } from '../refusal';
import { mostCommon, type Line } from './text';

/** What stands between cells in typed files, spreadsheets and source code. */
export const SEPARATORS = String.raw`\s,;|"'“”‘’\[\](){}`;

const ANY_SEPARATORS = new RegExp(`[${SEPARATORS}]+`, 'g');
const SIZE_LINE = new RegExp(
  `^[${SEPARATORS}]*(\\d+)(?:[${SEPARATORS}x×*]+(\\d+))?[${SEPARATORS}]*$`,
  'i',
);

export const withoutSeparators = (text: string) => text.replace(ANY_SEPARATORS, '');

const classOf = (symbols: string) => symbols.replace(/[\\\]^-]/g, '\\$&');

/** Returns the numbers of a size line such as `7 7` or `30x16`, or undefined for any other line. */
export function sizeOn(line: Line): number[] | undefined {
  const match = line.text.length < 10_000 ? SIZE_LINE.exec(line.text) : null;
  return match?.slice(1).filter(Boolean).map(Number);
}

/**
 * Whether a line consists mostly of cell symbols. A row with a typing mistake still does, so it is not skipped as a
 * title. Up to two markers are ignored, because they are letters that words contain too.
 */
export function isMostly(text: string, symbols: string, markers = ''): boolean {
  const others = text.replace(new RegExp(`[${classOf(symbols)}]+`, 'g'), '');
  const marked = Math.min(2, Array.from(others).filter((other) => markers.includes(other)).length);
  return text.length > 0 && others.length - marked <= text.length - others.length;
}

/** Refuses the first character that is none of `symbols`, by its line and column. */
export function requireSymbols(
  lines: Line[],
  symbols: string,
  allowed: string,
  separators = SEPARATORS,
): void {
  const stranger = new RegExp(`[^${classOf(symbols)}${separators}]`, 'u');
  for (const { number, text } of lines) {
    const match = stranger.exec(text);
    if (!match) continue;
    throw new Refusal(
      say('input.unknownCell', {
        line: number,
        column: match.index + 1,
        text: excerpt(match[0]),
        allowed,
      }),
    );
  }
}

export function requireEvenRows(rows: Line[]): void {
  const expected = mostCommon(rows.map(({ text }) => text.length));
  const odd = rows.find(({ text }) => text.length !== expected);
  if (odd)
    throw new Refusal(
      say('input.unevenRow', { line: odd.number, found: odd.text.length, expected }),
    );
}

/**
 * If the digits of a size are also cell symbols, the size line is recognised by having another length than the next
 * line.
 */
export function isSizeLine(line: Line, cells: string, next: string | undefined): boolean {
  const size = sizeOn(line);
  return (
    size !== undefined &&
    size.some((side) => side > 1) &&
    cells.length !== next?.length &&
    !/^\W*0/.test(line.text) &&
    size.every((side) => side < 100_000) &&
    (size.length === 2 || size[0] === next?.length)
  );
}

/**
 * The rows of a grid with one character a cell, without their separators, and the title or size
 * lines that stand above it.
 */
export function readGrid(
  lines: Line[],
  symbols: string,
  allowed: string,
): { heading: Line[]; rows: Line[] } {
  const filled = lines
    .map((line) => ({ line, cells: withoutSeparators(line.text) }))
    .filter(({ cells }) => cells !== '');
  const first = filled.findIndex(
    ({ line, cells }, index) =>
      isMostly(cells, symbols) && !isSizeLine(line, cells, filled.at(index + 1)?.cells),
  );
  const body = filled.slice(Math.max(first, 0));
  requireSymbols(
    body.map(({ line }) => line),
    symbols,
    allowed,
  );
  const rows = body.map(({ line, cells }) => ({ number: line.number, text: cells }));
  requireEvenRows(rows);
  return { heading: filled.slice(0, Math.max(first, 0)).map(({ line }) => line), rows };
}
