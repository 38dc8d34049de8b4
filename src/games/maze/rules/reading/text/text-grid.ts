import { requireEvenRows, SEPARATORS, withoutSeparators } from '../../../../../core/text/grid-text';
import { say } from '../../../../../core/language/phrase';
import { Refusal } from '../../../../../core/refusal';
import { mostCommon, numberedLines, type Line } from '../../../../../core/text/text';
import { benchmarkRows, isBenchmarkMap } from './benchmark-map';
import { EXERCISE } from '../conventions';
import { drawnRows, strokeRows, withOpenRows } from './drawn-rows';
import { packRows, requireFit, type Grid, type Source } from '../grid';
import { withSingleCharacters } from './single-characters';
import { rowStyleOf } from './row-style';
import { directionsLine, notesOn, numbersAround, partsOf, refuseSeveral } from './surroundings';

const MOST_LINES_AROUND = 100;
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const CELL = new RegExp(`[^${SEPARATORS}]`);

const isFilled = ({ text }: Line) => /\S/.test(text);

/**
 * Returns the lines that are neither blank nor only a spreadsheet's empty cells. It refuses a huge maze early, before
 * the rest of the file is looked at.
 */
function filledLines(text: string, limit: number, named: string): Line[] {
  const tooLarge = () => new Refusal(say('maze.tooLarge', { limit }));
  const filling = /[,;"]/.test(named) ? /\S/ : /[^\s,;"]/;
  let count = 0;
  const lines = numberedLines(text, (line) => {
    if (line === '' || !filling.test(line)) return false;
    if (++count > limit + MOST_LINES_AROUND) throw tooLarge();
    return true;
  });
  const middle = lines.at(lines.length >> 1)?.text ?? '';
  // An emoji or a word takes several characters, and a file of source code may be one line.
  const width = lines.length > 1 ? withoutSeparators(middle.slice(0, 16 * limit)).length / 5 : 1;
  if (width > limit) throw tooLarge();
  return lines;
}

/** A `|` is usually a separator. It is a cell if the rows have the same width only when it is counted. */
function barsAreCells(rows: Line[]): boolean {
  const widthOf = (text: string) => withoutSeparators(text).length;
  const widths = rows.map(({ text }) => widthOf(text.replaceAll('|', '#')));
  const width = mostCommon(widths);
  return (
    widths.every((each) => each === width) &&
    rows.some(({ text }) => widthOf(text) !== widthOf(rows[0].text))
  );
}

/** If the top or bottom of a frame was typed one cell too long, it is cut to the width of the other rows. */
function withEvenFrame(rows: Line[]): Line[] {
  if (rows.length < 5) return rows;
  const { length: width, 0: wall } = withoutSeparators(rows[1].text);
  // In the exercise's own format, a row of another length is an error that must be reported.
  if (EXERCISE.includes(wall)) return rows;
  const isTooLong = (row: Line, index: number) =>
    (index === 0 || index === rows.length - 1) &&
    withoutSeparators(row.text) === wall.repeat(width + 1) &&
    rows.every(({ text }) => text.trimStart().startsWith(wall));
  return rows.map((row, index) =>
    isTooLong(row, index) ? { ...row, text: wall.repeat(width) } : row,
  );
}

function pack(rows: Line[], source: Source, limit: number, separator?: RegExp) {
  const cellsOn = ({ number, text }: Line) => ({
    number,
    text: separator ? withoutSeparators(text) : text,
  });
  const width = rows.length > 0 ? cellsOn(rows[0]).text.length : 0;
  requireFit({ width, height: rows.length }, limit);
  const packed = packRows(rows, width, source, separator);
  if (!packed) requireEvenRows(rows.map(cellsOn));
  return packed as NonNullable<typeof packed>;
}

/** Finds the grid in a text, whatever it is written with. `named` are characters that are known to be cells. */
export function textGrid(text: string, limit: number, named = ''): Grid {
  const own = filledLines(text, limit, named);
  const plain = withSingleCharacters(own, named);
  const source = { lines: own, symbolOf: plain.symbolOf };
  if (isBenchmarkMap(own)) {
    const rows = benchmarkRows(own);
    return { ...pack(rows, source, limit), kind: 'map', notes: [], numbers: [] };
  }

  const style = rowStyleOf(plain.lines.filter(isFilled), plain.named);
  const { kind } = style;
  const filled = plain.lines.filter(kind === 'strokes' ? isFilled : (line) => CELL.test(line.text));
  const parts = partsOf(filled, style);
  if (parts.rows.length === 0) throw new Refusal(say('maze.empty'));
  const hasBars = kind === 'cells' && parts.rows.some((row) => row.text.includes('|'));
  if (hasBars && barsAreCells(parts.rows)) return textGrid(text, limit, `${named} |`);
  refuseSeveral(parts.rows, style);
  const body = kind === 'cells' ? withEvenFrame(parts.rows) : withOpenRows(parts.rows, text, limit);
  const packed =
    kind === 'cells'
      ? pack(body, source, limit, SEPARATOR)
      : pack(kind === 'drawing' ? drawnRows(body) : strokeRows(body), source, limit);
  // Underscores without any space between them leave no path down. Each character must then be a code for the walls of
  // a room, which is not a grid of cells.
  if (
    kind === 'strokes' &&
    packed.height > body.length &&
    !body.some((row) => /[ .]/.test(row.text.trim()))
  )
    throw new Refusal(say('maze.noGrid'));
  const empty = body.find((row) => row.text === '');
  return {
    ...packed,
    kind,
    notes: [
      ...notesOn(parts, packed, own),
      ...(empty ? [say('maze.emptyRow', { line: empty.number })] : []),
    ],
    numbers: numbersAround(parts, packed),
    directionsLine: directionsLine(parts),
  };
}
