import {
  isMostly,
  readGrid,
  requireEvenRows,
  requireSymbols,
  sizeOn,
  withoutSeparators,
} from '../../../core/grid-text';
import { say } from '../../../core/phrase';
import { Refusal } from '../../../core/refusal';
import type { Line } from '../../../core/text';

export const MARKERS = 'SEGFABsegfab';
const BLOCKS = '#█▓▒■▇';
const DOTS = '.·░';
const LETTERS = 'XxOo01.';

/** A file's cells, one character each, before it is decided which of them are walls. */
export interface Rows {
  heading: Line[];
  rows: Line[];
  /** The characters that are walls. Nothing for a grid of 0 and 1, which can be read both ways. */
  wallSymbols?: string;
  isBenchmarkMap?: boolean;
  /** The first empty line that was taken as a row. */
  emptyLine?: number;
}

const anyRowHas = (rows: Line[], symbols: string) =>
  Array.from(symbols).some((symbol) => rows.some(({ text }) => text.includes(symbol)));

function readBenchmarkMap(lines: Line[]): Rows {
  const filled = lines
    .map(({ number, text }) => ({ number, text: text.trim() }))
    .filter(({ text }) => text !== '');
  const top = filled.findIndex(({ text }) => /^map$/i.test(text)) + 1;
  const rows = filled.slice(top);
  requireSymbols(rows, '.GS@OTW', '. G S @ O T W', '');
  requireEvenRows(rows);
  for (const { number, text } of filled.slice(0, top)) {
    const [, name = '', said = ''] = /^(width|height)\s+(\d+)$/i.exec(text) ?? [];
    const found = name.toLowerCase() === 'width' ? (rows.at(0)?.text.length ?? 0) : rows.length;
    if (name && Number(said) !== found)
      throw new Refusal(
        say('maze.mapSizeDiffers', { line: number, said: text.slice(0, 24), found }),
      );
  }
  return { heading: [], rows, wallSymbols: '@OTW', isBenchmarkMap: true };
}

/** Takes off what a spreadsheet or source code puts around a drawn row. An empty cell is open. */
function undress(text: string): string {
  const inner = /^[\s[({]*(["'])([^"']*)\1[\s\])},;]*$/.exec(text)?.[2] ?? text;
  const delimiter = /[,;]/.exec(inner)?.[0] ?? (/\S\t/.test(inner) ? '\t' : undefined);
  if (!delimiter) return inner.replace(/\s/g, ' ');
  const cells = inner.replace(/\][\s\],;]*$/, '').split(delimiter);
  return cells.map((cell) => withoutSeparators(cell) || ' ').join('');
}

const isEdge = (text: string) =>
  text.replaceAll(' ', '').length >= Math.max(3, text.trim().length - 2);

/** Whether the first and last rows are walls from side to side, but for a gap. */
function isFramed(texts: string[]): boolean {
  const [top, bottom] = [texts[0], texts[texts.length - 1]];
  return (
    texts.length > 2 && top.trim().length === bottom.trim().length && isEdge(top) && isEdge(bottom)
  );
}

/** Without a frame, a blank line among the rows is a row with no wall, unless all rows are spaced out so. */
function withOpenRows(body: Line[], lines: Line[]): Line[] {
  const isDoubleSpaced = body.every(
    (row, index) => index === 0 || row.number > body[index - 1].number + 1,
  );
  if ((isDoubleSpaced && body.length > 2) || isFramed(body.map(({ text }) => undress(text))))
    return body;
  const width = body.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 1);
  const isFullRow = (line?: Line) => line?.text.trim() === '' && line.text.length >= width;
  let [from, to] = [body[0].number - 1, body[body.length - 1].number];
  while (from > 0 && isFullRow(lines[from - 1])) from--;
  while (isFullRow(lines.at(to))) to++;
  return lines.slice(from, to);
}

/** In a drawing where space means open, a short row has only lost its trailing spaces. */
function readSpaced(body: Line[]): Line[] {
  let texts = body.map(({ text }) => undress(text).trimEnd());
  const indent = texts.reduce(
    (least, text) => (text ? Math.min(least, text.search(/\S/)) : least),
    Infinity,
  );
  texts = texts.map((text) => text.slice(indent));
  const cellsAreSpacedOut =
    texts.every((text) => !/^(?:..)*?.\S/.test(text)) &&
    texts.some((text) => /\S \S \S/.test(text));
  if (cellsAreSpacedOut) texts = texts.map((text) => text.replace(/(.) ?/g, '$1'));
  // A frame gives the width, so a longer row is a slip and not a wider maze.
  const width = isFramed(texts)
    ? Math.min(texts[0].length, texts[texts.length - 1].length)
    : texts.reduce((most, text) => Math.max(most, text.length), 0);
  return texts.map((text, index) => {
    const row = text.length > width ? text.trimStart() : text;
    const line = body[index].number;
    if (text.length > width && row.length !== width)
      throw new Refusal(say('input.unevenRow', { line, found: text.length, expected: width }));
    return { number: line, text: row.padEnd(width) };
  });
}

function readDrawing(lines: Line[], wallSymbols: string): Rows {
  const symbols = wallSymbols + DOTS;
  const allowed = `${wallSymbols[0]} . S E`;
  const filled = lines.filter(({ text }) => withoutSeparators(text) !== '');
  const first = Math.max(
    0,
    filled.findIndex(({ text }) => isMostly(withoutSeparators(text), symbols, MARKERS)),
  );
  const body = filled.slice(first);
  const spacesInside = body.some(({ text }) => /[^\s,;]\s+[^\s,;]/.test(text));
  const cellsTouch = body.some(({ text }) => /[^\s,;"'[\]]{2}/.test(text));
  if (anyRowHas(body, DOTS) && !(spacesInside && cellsTouch))
    return { ...readGrid(lines, symbols, allowed, MARKERS), wallSymbols };
  requireSymbols(body, symbols + MARKERS, allowed);
  const rows = body.length > 0 ? withOpenRows(body, lines) : [];
  return {
    heading: filled.slice(0, first),
    rows: readSpaced(rows),
    wallSymbols,
    emptyLine: rows.find(({ text }) => text === '')?.number,
  };
}

/** Enough of a file to tell its kind, from below any heading. */
function sampleOf(lines: Line[]): string {
  const rows = lines.filter((line) => line.text.trim() !== '').slice(-200);
  return rows
    .filter((line, index) => index > 2 || !/x/i.test(line.text) || !sizeOn(line))
    .map(({ text }) => withoutSeparators(text.slice(0, 400)))
    .filter((text) => isMostly(text, BLOCKS + DOTS + LETTERS, MARKERS))
    .join('');
}

export function readRows(lines: Line[], wall?: string): Rows {
  if (lines.slice(0, 8).some(({ text }) => /^\s*type\s+\w+\s*$/i.test(text)))
    return readBenchmarkMap(lines);
  if (wall && !(LETTERS + DOTS).includes(wall)) return readDrawing(lines, wall);
  const sample = Array.from(sampleOf(lines));
  const tally = (symbols: string) => sample.filter((symbol) => symbols.includes(symbol)).length;
  if (tally(BLOCKS) > tally('XxOo01')) return readDrawing(lines, BLOCKS);
  const drawnWithX =
    tally('Oo01.') === 0 &&
    lines.some(({ text }) => /xx/i.test(text)) &&
    lines.some(({ text }) => /x +x/i.test(text));
  if (drawnWithX) return readDrawing(lines, 'Xx');
  const grid = readGrid(lines, LETTERS, 'X O 0 1 S E', MARKERS);
  const hasLetters = anyRowHas(grid.rows, 'XxOo');
  if (
    tally('Xx') * 20 < tally('1') &&
    tally('Oo') * 20 < tally('0') &&
    tally('0') > 0 &&
    hasLetters
  ) {
    // One O among hundreds of 0 and 1 would turn every wall into an opening.
    requireSymbols(
      lines.filter(({ number }) => number >= grid.rows[0].number),
      '01' + MARKERS,
      '0 1',
    );
  }
  return { ...grid, wallSymbols: hasLetters || !anyRowHas(grid.rows, '01') ? 'Xx' : undefined };
}
