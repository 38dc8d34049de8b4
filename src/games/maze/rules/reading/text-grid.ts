import { requireEvenRows, SEPARATORS, withoutSeparators } from '../../../../core/grid-text';
import { say } from '../../../../core/phrase';
import { Refusal } from '../../../../core/refusal';
import { numberedLines, type Line } from '../../../../core/text';
import { benchmarkRows, isBenchmarkMap } from './benchmark-map';
import { drawnRows, strokeRows, withOpenRows } from './drawn-rows';
import { packRows, requireFit, type Grid, type Source } from './grid';
import { respell } from './respell';
import { spellingOf } from './spelling';
import { notesOn, numbersAround, partsOf } from './surroundings';

const MOST_LINES_AROUND = 100;
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const CELL = new RegExp(`[^${SEPARATORS}]`);

const isFilled = ({ text }: Line) => /\S/.test(text);

/** Looks only at the number of lines and at one of them, so that a huge maze is refused at once. */
function requireRoughFit(filled: Line[], limit: number): void {
  const middle = filled.at(filled.length >> 1)?.text ?? '';
  // An emoji or a word takes several characters, and a file of source code may be one line.
  const width = filled.length > 1 ? withoutSeparators(middle.slice(0, 16 * limit)).length / 5 : 1;
  if (width > limit || filled.length > limit + MOST_LINES_AROUND)
    throw new Refusal(say('maze.tooLarge', { limit }));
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
  const own = numberedLines(text);
  requireRoughFit(own.filter(isFilled), limit);
  const plain = respell(own, named);
  const source = { lines: own, symbolOf: plain.symbolOf };
  if (isBenchmarkMap(own)) {
    const rows = benchmarkRows(own.filter(isFilled));
    return { ...pack(rows, source, limit), kind: 'map', notes: [], numbers: [] };
  }

  const spelling = spellingOf(plain.lines.filter(isFilled), plain.named);
  const { kind } = spelling;
  const filled = plain.lines.filter(kind === 'strokes' ? isFilled : (line) => CELL.test(line.text));
  const parts = partsOf(filled, spelling);
  if (parts.rows.length === 0) throw new Refusal(say('maze.empty'));
  const body = kind === 'cells' ? parts.rows : withOpenRows(parts.rows, plain.lines);
  const packed =
    kind === 'cells'
      ? pack(body, source, limit, SEPARATOR)
      : pack(kind === 'drawing' ? drawnRows(body) : strokeRows(body), source, limit);
  const empty = body.find((row) => row.text === '');
  return {
    ...packed,
    kind,
    notes: [
      ...notesOn(parts, packed, own),
      ...(empty ? [say('maze.emptyRow', { line: empty.number })] : []),
    ],
    numbers: numbersAround(parts, packed),
  };
}
