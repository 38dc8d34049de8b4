// Prepares the rows of drawings and of line art. In both, a space is a cell and not a separator.
import { withoutSeparators } from '../../../../../core/text/grid-text';
import { say } from '../../../../../core/language/phrase';
import { Refusal } from '../../../../../core/refusal';
import { mostCommon, numberedLines, type Line } from '../../../../../core/text/text';

/**
 * Removes the quotes, brackets and delimiters that a spreadsheet or source code adds. An empty cell becomes a space.
 */
function unwrapRow(text: string): string {
  const inner = /^[\s[({]*(["'])([^"']*)\1[\s\])},;]*$/.exec(text)?.[2] ?? text;
  const delimiter = /[,;]/.exec(inner)?.[0] ?? (/\S\t/.test(inner) ? '\t' : undefined);
  if (!delimiter) return inner.replace(/[^\S ]/g, ' ');
  const cells = inner.replace(/\][\s\],;]*$/, '').split(delimiter);
  return cells.map((cell) => withoutSeparators(cell) || ' ').join('');
}

/** Whether a row is a wall from side to side, apart from a small gap. */
const isEdge = (text: string) =>
  text.replaceAll(' ', '').length >= Math.max(3, text.trim().length - 2, 0.75 * text.trim().length);

/** Whether the first and last rows look like the top and bottom of a frame. */
const isFramed = (top: string, bottom: string, height: number) =>
  height > 2 && top.trim().length === bottom.trim().length && isEdge(top) && isEdge(bottom);

/** Whether most rows begin in one column, as they do along an outer wall. */
function hasSideWall(texts: string[]): boolean {
  const indents = texts.map((text) => text.search(/\S/));
  const usual = mostCommon(indents);
  return indents.filter((indent) => indent === usual).length >= (2 / 3) * texts.length;
}

/**
 * Puts back the blank lines of `text` that are really rows without a wall. A blank line is a row if it is as wide as
 * the others. In a maze without a frame, every blank line between two rows is one. A double-spaced file has none.
 */
export function withOpenRows(body: Line[], text: string, limit: number): Line[] {
  const top = body[0];
  const bottom = body[body.length - 1];
  const isDoubleSpaced = body.every(
    (row, index) => index === 0 || row.number > body[index - 1].number + 1,
  );
  if (isDoubleSpaced && body.length > 2) return body;

  const width = body.reduce((most, row) => Math.max(most, row.text.trimEnd().length), 1);
  const hasFrame =
    isFramed(unwrapRow(top.text), unwrapRow(bottom.text), body.length) &&
    hasSideWall(body.map(({ text }) => text));
  const reach = hasFrame ? 0 : limit;
  const taken = new Set(body.map(({ number }) => number));
  const isInside = (number: number) => number > top.number && number < bottom.number;
  let inside = 0;
  const open = numberedLines(text, (line, number) => {
    if (number < top.number - reach || number > bottom.number + reach) return false;
    const isFullRow = line.length >= width && line.trim() === '';
    if (!isInside(number)) return isFullRow;
    if ((hasFrame && !isFullRow) || taken.has(number)) return false;
    if (++inside > limit) throw new Refusal(say('maze.tooLarge', { limit }));
    return true;
  });
  const numbers = new Set(open.map(({ number }) => number));
  let first = top.number;
  let last = bottom.number;
  while (numbers.has(first - 1)) first--;
  while (numbers.has(last + 1)) last++;
  return [...body, ...open.filter(({ number }) => number >= first && number <= last)].sort(
    (a, b) => a.number - b.number,
  );
}

function withoutIndent(texts: string[]): string[] {
  const indent = texts.reduce(
    (least, text) => (text ? Math.min(least, text.search(/\S/)) : least),
    Infinity,
  );
  return texts.map((text) => text.slice(indent));
}

const widestOf = (texts: string[]) => texts.reduce((most, text) => Math.max(most, text.length), 0);

/**
 * Whether the spaces at the sides of a drawing are cells. They are if it has no outer wall and all rows have the same
 * length, unless every row begins with enough spaces to be an indent.
 */
function hasOpenSides(texts: string[]): boolean {
  const isOpen = (text: string) => text.replaceAll(' ', '').length < 0.6 * text.length;
  return (
    texts.every(({ length }) => length === texts[0].length) &&
    texts.some((text) => /^ ?\S/.test(text)) &&
    isOpen(texts[0]) &&
    isOpen(texts[texts.length - 1]) &&
    !isSpacedOut(texts)
  );
}

/** Whether every second character is a space, which then only separates the cells. */
const isSpacedOut = (texts: string[]) =>
  texts.every((text) => !/^(?:..)*?.\S/.test(text)) && texts.some((text) => /\S \S \S/.test(text));

/** Gives all rows the same width. A short row is padded, because editors remove trailing spaces. */
export function drawnRows(body: Line[]): Line[] {
  const typed = body.map(({ text }) => unwrapRow(text));
  if (hasOpenSides(typed))
    return typed.map((text, index) => ({ number: body[index].number, text }));
  let texts = withoutIndent(typed.map((text) => text.trimEnd()));
  if (isSpacedOut(texts)) texts = texts.map((text) => text.replace(/(.) ?/g, '$1'));
  const top = texts[0];
  const bottom = texts[texts.length - 1];
  // A frame gives the width, so a longer row is a typing mistake and not a wider maze. The top or bottom row may be
  // short because of a gap in its corner, and then most rows are as long as the other one.
  const longer = Math.max(top.length, bottom.length);
  const isUsual = longer === mostCommon(texts.map(({ length }) => length));
  const framedWidth = isUsual ? longer : Math.min(top.length, bottom.length);
  const width = isFramed(top, bottom, texts.length) ? framedWidth : widestOf(texts);
  return texts.map((text, index) => {
    const row = text.length > width ? text.trimStart() : text;
    const line = body[index].number;
    if (text.length > width && row.length !== width)
      throw new Refusal(say('input.unevenRow', { line, found: text.length, expected: width }));
    return { number: line, text: row.padEnd(width) };
  });
}

/**
 * For art made of `_` and `|`. An underscore is the wall below its cell, so each line becomes two rows. If the bars
 * stand only in even columns, those columns are corner posts in the second row.
 */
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

/** Some line art leaves a space where lines meet. This puts a corner post there, so that no path leads through it. */
function withPosts(rows: Line[]): Line[] {
  const columns = new Set(
    rows.flatMap(({ text }) => [...text.matchAll(/\|/g)].map(({ index }) => index)),
  );
  const horizontal = rows.filter(({ text }) => !text.includes('|'));
  if (!horizontal.every(({ text }) => [...columns].every((x) => text[x] === ' '))) return rows;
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
