// Rows in which a space is a cell.
import { withoutSeparators } from '../../../../core/grid-text';
import { say } from '../../../../core/phrase';
import { Refusal } from '../../../../core/refusal';
import type { Line } from '../../../../core/text';

/** Takes off what a spreadsheet or source code puts around a drawn row. An empty cell is open. */
function undress(text: string): string {
  const inner = /^[\s[({]*(["'])([^"']*)\1[\s\])},;]*$/.exec(text)?.[2] ?? text;
  const delimiter = /[,;]/.exec(inner)?.[0] ?? (/\S\t/.test(inner) ? '\t' : undefined);
  if (!delimiter) return inner.replace(/[^\S ]/g, ' ');
  const cells = inner.replace(/\][\s\],;]*$/, '').split(delimiter);
  return cells.map((cell) => withoutSeparators(cell) || ' ').join('');
}

const isEdge = (text: string) =>
  text.replaceAll(' ', '').length >= Math.max(3, text.trim().length - 2);

/** Whether the first and last rows are walls from side to side, but for a gap. */
const isFramed = (top: string, bottom: string, height: number) =>
  height > 2 && top.trim().length === bottom.trim().length && isEdge(top) && isEdge(bottom);

/** Without a frame, a blank line among the rows is a row with no wall, unless all rows are spaced out so. */
export function withOpenRows(body: Line[], lines: Line[]): Line[] {
  const [top, bottom] = [body[0], body[body.length - 1]];
  const isDoubleSpaced = body.every(
    (row, index) => index === 0 || row.number > body[index - 1].number + 1,
  );
  if (isDoubleSpaced && body.length > 2) return body;

  const width = body.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 1);
  const isFullRow = (line?: Line) => line?.text.trim() === '' && line.text.length >= width;
  let [from, to] = [lines.indexOf(top), lines.indexOf(bottom) + 1];
  if (isFramed(undress(top.text), undress(bottom.text), body.length)) {
    const rows = new Set(body);
    return lines.slice(from, to).filter((line) => rows.has(line) || isFullRow(line));
  }
  while (from > 0 && isFullRow(lines[from - 1])) from--;
  while (isFullRow(lines.at(to))) to++;
  return lines.slice(from, to);
}

function withoutIndent(texts: string[]): string[] {
  const indent = texts.reduce(
    (least, text) => (text ? Math.min(least, text.search(/\S/)) : least),
    Infinity,
  );
  return texts.map((text) => text.slice(indent));
}

const widestOf = (texts: string[]) => texts.reduce((most, text) => Math.max(most, text.length), 0);

/** A short row has only lost its trailing spaces. */
export function drawnRows(body: Line[]): Line[] {
  let texts = withoutIndent(body.map(({ text }) => undress(text).trimEnd()));
  const cellsAreSpacedOut =
    texts.every((text) => !/^(?:..)*?.\S/.test(text)) &&
    texts.some((text) => /\S \S \S/.test(text));
  if (cellsAreSpacedOut) texts = texts.map((text) => text.replace(/(.) ?/g, '$1'));
  const [top, bottom] = [texts[0], texts[texts.length - 1]];
  // A frame gives the width, so a longer row is a slip and not a wider maze.
  const width = isFramed(top, bottom, texts.length)
    ? Math.min(top.length, bottom.length)
    : widestOf(texts);
  return texts.map((text, index) => {
    const row = text.length > width ? text.trimStart() : text;
    const line = body[index].number;
    if (text.length > width && row.length !== width)
      throw new Refusal(say('input.unevenRow', { line, found: text.length, expected: width }));
    return { number: line, text: row.padEnd(width) };
  });
}

/** An underscore is the floor of its cell, so each line is two rows. Every other place on a floor is a post. */
function withFloors(rows: Line[]): Line[] {
  const hasPosts = rows.every(({ text }) => !/^(?:..)*?.\|/.test(text));
  const floorOf = (text: string) =>
    text.replace(/./g, (symbol, x: number) =>
      symbol === '_' || symbol === '|' || (hasPosts && x % 2 === 0) ? '_' : ' ',
    );
  return rows
    .flatMap(({ number, text }) => [
      { number, text: text.replaceAll('_', ' ') },
      { number, text: floorOf(text) },
    ])
    .slice(rows[0].text.includes('|') ? 0 : 1);
}

/** Where strokes meet, some drawings leave a blank. It is still no way through. */
function withPosts(rows: Line[]): Line[] {
  const columns = new Set(
    rows.flatMap(({ text }) => [...text.matchAll(/\|/g)].map(({ index }) => index)),
  );
  const level = rows.filter(({ text }) => !text.includes('|'));
  if (!level.every(({ text }) => [...columns].every((x) => text[x] === ' '))) return rows;
  const posted = (text: string) =>
    text.replace(/ /g, (blank, x: number) => (columns.has(x) ? '+' : blank));
  return rows.map((row) => (row.text.includes('|') ? row : { ...row, text: posted(row.text) }));
}

export function strokeRows(body: Line[]): Line[] {
  const bare = body.map(({ text }) => /^\s*(["'])(.*)\1,?\s*$/.exec(text)?.[2] ?? text);
  const texts = withoutIndent(bare.map((text) => text.replace(/[^\S ]/g, ' ').trimEnd()));
  const width = widestOf(texts);
  const rows = texts.map((text, y) => ({ number: body[y].number, text: text.padEnd(width) }));
  return texts.some((text) => /[-=\u2500-\u257f]/.test(text)) ? withPosts(rows) : withFloors(rows);
}
