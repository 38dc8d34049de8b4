// Handles the text above and below a grid: titles, sizes, and the positions of its ends.
import {
  isMostly,
  isSizeLine,
  sizeOn,
  withoutSeparators,
} from '../../../../../core/text/grid-text';
import type { Size } from '../../../../../core/limits';
import { say, type Phrase } from '../../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../../core/refusal';
import { mostCommon, type Line } from '../../../../../core/text/text';
import { EXERCISE, PAIRED } from '../conventions';
import { isLegendLine, type RowStyle } from './row-style';

const MOST_NOTES = 3;
/** A size, a start and an end take two numbers each. */
const MOST_NUMBERS = 6;

/** A line that begins with a size such as `10x10`, whatever follows it. */
const LEADING_SIZE = /^\s*(\d{1,5}) ?[x×] ?(\d{1,5})/;
const DIRECTION = /^([nsewudlr]|north|south|east|west|up|down|top|bottom|left|right)$/i;

export interface Parts {
  above: Line[];
  rows: Line[];
  below: Line[];
}

const numbersOn = ({ text }: Line) => text.slice(0, 200).match(/\d+/g)?.map(Number) ?? [];

/** Whether a line only numbers the columns, from 0 or from 1. */
function isRuler(line: Line, width: number): boolean {
  if (width < 4 || /[^\d\s,;]/.test(line.text)) return false;
  const numbers = numbersOn(line);
  return (
    numbers.length === width &&
    numbers[0] <= 1 &&
    numbers.every((number, index) => number === numbers[0] + index)
  );
}

/**
 * Separates the grid from the lines around it. Every line between two rows counts as a row, so that a mistyped row is
 * reported and not skipped.
 */
export function partsOf(filled: Line[], { kind, alphabet }: RowStyle): Parts {
  const cellsOn = ({ text }: Line) =>
    kind === 'strokes' ? text.replace(/\s/g, '') : withoutSeparators(text);
  const middle = filled.slice(Math.max(0, (filled.length >> 1) - 2)).slice(0, 5);
  const width = mostCommon(middle.map((line) => cellsOn(line).length).reverse());
  const hasNumbers = [...filled.slice(0, 3), ...filled.slice(-3)].some((line) =>
    sizeOn(line)?.some((side) => side > 1),
  );
  const sides =
    LEADING_SIZE.exec(filled.at(0)?.text ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  const hasLeadingSize = sides.includes(filled.length - 1) && sides.every((side) => side > 2);
  // A size and a position may each be written without a space, such as `97` above `03`.
  const isShortNumber = ({ text }: Line) =>
    /^\d{1,4}$/.test(text.trim()) && 2 * text.trim().length < width;
  const isRow = (index: number) => {
    const line = filled[index];
    const cells = cellsOn(filled[index]);
    if (isLegendLine(line.text) || isRuler(line, width)) return false;
    if (index === 0 && hasLeadingSize) return false;
    if (
      index > 0 &&
      index < 3 &&
      filled.slice(0, index + 1).every(isShortNumber) &&
      /[2-9]/.test(filled[0].text)
    )
      return false;
    // A drawing's wall may be a digit, so a line of digits as long as the rows is not read as numbers.
    const isDrawn =
      kind !== 'cells' && line.text.trim().length === middle[middle.length >> 1].text.trim().length;
    const isFull = kind === 'cells' ? cells.length === width : isDrawn;
    const count = /^\d+$/.test(cells) && !isDrawn ? numbersOn(line).length : 0;
    if (count > 0 && !/\d/.test(alphabet.slice(0, 2)) && /[2-9]/.test(cells)) return false;
    // Blank rows of a drawing are not counted here, so its height may not match.
    const namesDrawnWidth = kind === 'drawing' && numbersOn(line).includes(middle[1]?.text.length);
    const isSize =
      index === 0 &&
      count === 2 &&
      (numbersOn(line).includes(filled.length - 1) || namesDrawnWidth) &&
      numbersOn(line).some((side) => side > 1 && (!isFull || side === width));
    const isPlace =
      hasNumbers && !isFull && count > 1 && count <= MOST_NUMBERS && count < width - 1;
    const next = filled.at(index + 1);
    if (isSize || isPlace || (next && !isFull && isSizeLine(line, cells, cellsOn(next))))
      return false;
    const known = Array.from(cells).filter((symbol) => alphabet.includes(symbol)).length;
    return (
      isMostly(cells, alphabet, PAIRED) ||
      (kind === 'cells' && isFull && known > 0 && known >= width - 2)
    );
  };
  let from = 0;
  let to = filled.length;
  while (from < to && !isRow(from)) from++;
  while (from < to && !isRow(to - 1)) to--;
  // A line that consists of the grid's rarer symbols is still a row, if it is written just like its neighbour.
  const isLike = (index: number, neighbour: number) => {
    const line = index < Number(hasLeadingSize) ? undefined : filled.at(index);
    if (kind === 'strokes' || !line || from === to || sizeOn(line)?.includes(to - from))
      return false;
    if (isRuler(line, width)) return false;
    const rows = filled.slice(from, to);
    const next = filled[neighbour];
    const isAsLong =
      kind === 'drawing'
        ? line.text.length === next.text.length
        : line.text.trim().length === next.text.trim().length &&
          cellsOn(line).length === cellsOn(next).length;
    return (
      Math.abs(line.number - next.number) === 1 &&
      isAsLong &&
      [...new Set(cellsOn(line))].filter(
        (symbol) => !rows.some(({ text }) => text.includes(symbol)),
      ).length <= Math.min(4, cellsOn(line).length, next.text.length / 3)
    );
  };
  while (isLike(from - 1, from)) from--;
  while (isLike(to, to - 1)) to++;
  return { above: filled.slice(0, from), rows: filled.slice(from, to), below: filled.slice(to) };
}

/**
 * Refuses a file of several mazes. Blocks of rows with blank lines between them are separate mazes if they are equally
 * high, or if each has a frame.
 */
export function refuseSeveral(rows: Line[], { kind, alphabet }: RowStyle): void {
  const blocks: Line[][] = [];
  rows.forEach((row, index) => {
    if (index === 0 || row.number > rows[index - 1].number + 1) blocks.push([]);
    blocks[blocks.length - 1].push(row);
  });
  if (blocks.length < 2 || blocks.some((block) => block.length < 3)) return;
  const isWall = ({ text }: Line) => {
    const cells = Array.from(kind === 'cells' ? withoutSeparators(text) : text.trim());
    const symbol = mostCommon(cells);
    return symbol !== ' ' && cells.filter((cell) => cell !== symbol).length <= 1;
  };
  const areFramed = blocks.every((block) => isWall(block[0]) && isWall(block[block.length - 1]));
  // The exercise's file holds only one maze, so a blank line in it is an accident.
  const isExercise = /x/i.test(alphabet.slice(0, 2)) && alphabet.includes(EXERCISE);
  const areAlike =
    kind === 'cells' && !isExercise && blocks.every(({ length }) => length === blocks[0].length);
  if (areFramed || areAlike)
    throw new Refusal(say('maze.severalMazes', { line: blocks[1][0].number }));
}

/** Returns the number of the line just above the rows, if it is a header that names the four directions. */
export function directionsLine({ above }: Parts): number | undefined {
  const line = above.at(-1);
  const words = line?.text.slice(0, 200).split(/[^a-z]+/i) ?? [];
  const directions = new Set(words.filter((word) => DIRECTION.test(word)));
  return directions.size >= 4 && words.length <= 10 ? line?.number : undefined;
}

function statesSize(line: Line, { width, height }: Size): boolean {
  const size = sizeOn(line)?.sort().join();
  const spellings = [
    [width, height].sort().join(),
    `${width}`,
    `${height}`,
    `${width}${height}`,
    `${height}${width}`,
  ];
  return size !== undefined && spellings.includes(size);
}

/** Writes the notes about skipped text. They quote `lines`, which are the lines as the file has them. */
export function notesOn({ above, below }: Parts, size: Size, lines: Line[]): Phrase[] {
  const quote = (line: Line) => {
    const { text } = lines.find(({ number }) => number === line.number) ?? line;
    return {
      line: line.number,
      text: excerpt(
        text
          .trim()
          .slice(0, 200)
          .replace(/[\s,;]+$/, ''),
      ),
    };
  };
  const titles = above.slice(0, MOST_NOTES).flatMap((line, index) => {
    if (statesSize(line, size)) return [];
    const isSize = sizeOn(line) && !above.slice(0, index).some(sizeOn);
    return isSize
      ? say('maze.sizeDiffers', { ...quote(line), width: size.width, height: size.height })
      : say('maze.titleSkipped', quote(line));
  });
  const worded = below.find(({ text }) => /[\p{L}\d]/u.test(text)) ?? below.at(0);
  return worded ? [...titles, say('maze.textBelow', quote(worded))] : titles;
}

/** Returns the numbers on lines that have no words, or that name a start or an end. The grid's size is left out. */
export function numbersAround({ above, below }: Parts, { width, height }: Size): number[] {
  const numbers = [...above, ...below]
    .filter((line) => !isRuler(line, width))
    .filter(({ text }) => !/\p{L}/u.test(text) || /start|end|goal|exit|finish|entr/i.test(text))
    .flatMap(numbersOn);
  const sides = [width, height];
  while (sides.includes(numbers[0])) sides.splice(sides.indexOf(numbers.shift() ?? 0), 1);
  if (sides.length < 2) return numbers;
  // The size may also count rooms, leave out the frame, or follow other numbers.
  const sizes = [
    [width, height],
    [(width - 1) / 2, (height - 1) / 2],
    [width - 2, height - 2],
  ].flatMap(([across, down]) => [`${across} ${down}`, `${down} ${across}`]);
  const isSizeAt = (at: number) => sizes.includes(numbers.slice(at, at + 2).join(' '));
  if (numbers.length === 4 || numbers.length > MOST_NUMBERS) return numbers;
  const at = numbers.findIndex((_, index) => isSizeAt(index));
  return numbers.filter((_, index) => at < 0 || index < at || index > at + 1);
}
