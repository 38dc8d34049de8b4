import type { Box } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { MEGABYTE, requireAtMost } from '../../../../core/limits';
import { excerpt, Refusal } from '../../../../core/refusal';
import { numberedLines, type Line } from '../../../../core/text/text';
import { MOST_RECTANGLES, TABLE } from '../table/table';

export const LARGEST_FILE = MEGABYTE;

/** Blank lines are not counted. The limit leaves room for titles and comments beside the most rectangles. */
const MOST_LINES = 5 * MOST_RECTANGLES;
const LONGEST_LINE = 10_000;
const LARGEST_NUMBER = 100_000;
const NUMBER = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i;

export interface Reading {
  rectangles: Box[];
  /** The numbers of the lines whose rectangles reach outside the table. */
  outside: number[];
  /**
   * The rectangles as read from the top-left corner with y downwards. It is set if only that reading fits the table.
   */
  fromCorner?: Box[];
  /** The numbers of the lines that were skipped as titles. */
  titles: number[];
}

/** A comma counts as a decimal mark only if other separators split the line into exactly four fields. */
function fieldsOf({ text }: Line): string[] {
  const plain = text
    .normalize('NFKC')
    .replace(/(#|\/\/).*/, '')
    .replace(/[−‐-―]/g, '-')
    .replace(/["'()[\]]/g, ' ')
    .replace(/,(?!\d)/g, ' ');
  const split = (separators: RegExp) => plain.split(separators).filter(Boolean);
  const spaced = split(/[\s;|]+/);
  return spaced.length === 4 ? spaced.map((field) => field.replace(',', '.')) : split(/[\s;|,]+/);
}

interface Row {
  line: number;
  fields: string[];
}

/**
 * A title contains words. Four fields that are mostly numbers count as a rectangle, so that a typing error is
 * reported.
 */
function isHeading({ fields }: Row): boolean {
  const numbers = fields.filter((field) => NUMBER.test(field)).length;
  const words = fields.filter((field) => !/\d/.test(field)).length;
  const beginsAsRectangle = fields.slice(0, 2).every((field) => NUMBER.test(field));
  if (fields.length === 4 && (beginsAsRectangle || (numbers >= 2 && words <= 1))) return false;
  return numbers === 0 || (words > 0 && numbers < 3);
}

function rectangleOn({ line, fields }: Row): Box {
  const word = fields.find((field) => !NUMBER.test(field));
  if (word !== undefined)
    throw new Refusal(say('billiards.notANumber', { line, text: excerpt(word) }));
  if (fields.length !== 4)
    throw new Refusal(say('billiards.wrongCount', { line, found: fields.length }));
  const odd = fields.find(
    (field) => !Number.isInteger(Number(field)) || Math.abs(Number(field)) > LARGEST_NUMBER,
  );
  if (odd !== undefined)
    throw new Refusal(
      say('billiards.notWhole', { line, text: excerpt(odd), limit: LARGEST_NUMBER }),
    );
  const [x, top, width, height] = fields.map(Number);
  if (width <= 0 || height <= 0) throw new Refusal(say('billiards.notPositive', { line }));
  return { x, y: top - height, width, height };
}

function liesOnTable({ x, y, width, height }: Box): boolean {
  return x >= TABLE.x && y >= TABLE.y && x + width <= -TABLE.x && y + height <= -TABLE.y;
}

function withoutHeading(all: Row[]): Row[] {
  const first = all.findIndex((row) => !isHeading(row));
  if (first < 0) throw new Refusal(say('billiards.noRectangles'));
  const rows = all.slice(first);
  const [{ line, fields }] = rows;
  if (fields.length !== 1 || !/^\d+$/.test(fields[0])) return rows;
  const rest = rows.slice(1).filter((row, index) => index > 0 || !isHeading(row));
  if (Number(fields[0]) === rest.length) return rest;
  throw new Refusal(
    say('billiards.countDiffers', { line, said: excerpt(fields[0]), found: rest.length }),
  );
}

/** Reads `OBD.TXT`. Each line is one rectangle: x and y of its top-left corner, then its width and height. */
export function readObd(text: string): Reading {
  const lines = numberedLines(text);
  requireAtMost(lines.length, MOST_LINES, say('billiards.limit.lines'));
  const longest = lines.reduce((most, line) => Math.max(most, line.text.length), 0);
  requireAtMost(longest, LONGEST_LINE, say('billiards.limit.characters'));
  const filled = lines
    .map((line) => ({ line: line.number, fields: fieldsOf(line) }))
    .filter(({ fields }) => fields.length > 0);
  const rows = filled.length > 0 ? withoutHeading(filled) : [];
  if (rows.length > MOST_RECTANGLES)
    throw new Refusal(say('billiards.tooMany', { found: rows.length, limit: MOST_RECTANGLES }));
  const rectangles = rows.map(rectangleOn);
  const outside = rows
    .filter((_, index) => !liesOnTable(rectangles[index]))
    .map(({ line }) => line);
  const fromCorner = rectangles.map((box) => ({
    ...box,
    x: box.x + TABLE.x,
    y: -TABLE.y - box.y - 2 * box.height,
  }));
  const titles = filled
    .slice(0, filled.length - rows.length)
    .filter(isHeading)
    .map(({ line }) => line);
  const fitsCorner = outside.length > 0 && fromCorner.every(liesOnTable);
  return { rectangles, outside, titles, ...(fitsCorner && { fromCorner }) };
}

export function writeObd(rectangles: readonly Box[]): string {
  return rectangles
    .map(({ x, y, width, height }) => `${x} ${y + height} ${width} ${height}\n`)
    .join('');
}
