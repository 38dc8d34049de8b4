// What stands above and below a grid: titles, sizes, and the places of its ends.
import { isMostly, isSizeLine, sizeOn, withoutSeparators } from '../../../../core/grid-text';
import type { Size } from '../../../../core/limits';
import { say, type Phrase } from '../../../../core/phrase';
import { excerpt } from '../../../../core/refusal';
import { commonest, type Line } from '../../../../core/text';
import { PAIRED } from './customs';
import { isKey, type Spelling } from './spelling';

const MOST_NOTES = 3;
/** A size, a start and an end. */
const MOST_NUMBERS = 6;

export interface Parts {
  above: Line[];
  rows: Line[];
  below: Line[];
}

const numbersOn = ({ text }: Line) => text.slice(0, 200).match(/\d+/g)?.map(Number) ?? [];

/** Parts the grid from the lines around it. Whatever lies between two rows is a row, so a slip is not passed over. */
export function partsOf(filled: Line[], { kind, alphabet }: Spelling): Parts {
  const cellsOn = ({ text }: Line) =>
    kind === 'strokes' ? text.replace(/\s/g, '') : withoutSeparators(text);
  const middle = filled.slice(Math.max(0, (filled.length >> 1) - 2)).slice(0, 5);
  const width = commonest(middle.map((line) => cellsOn(line).length).reverse());
  const hasNumbers = [...filled.slice(0, 3), ...filled.slice(-3)].some((line) =>
    sizeOn(line)?.some((side) => side > 1),
  );
  const isRow = (index: number) => {
    const [line, cells] = [filled[index], cellsOn(filled[index])];
    if (isKey(line.text)) return false;
    const isFull = cells.length === width;
    // A drawing's wall may be a digit too.
    const isDrawn =
      kind !== 'cells' && line.text.trim().length === middle[middle.length >> 1].text.trim().length;
    const count = /^\d+$/.test(cells) && !isDrawn ? numbersOn(line).length : 0;
    if (count > 0 && !/\d/.test(alphabet.slice(0, 2)) && /[2-9]/.test(cells)) return false;
    const isSize =
      index === 0 &&
      count === 2 &&
      numbersOn(line).includes(filled.length - 1) &&
      numbersOn(line).some((side) => side > 1 && (!isFull || side === width));
    const isPlace =
      hasNumbers && !isFull && count > 1 && count <= MOST_NUMBERS && count < width - 1;
    const next = filled.at(index + 1);
    if (
      isSize ||
      isPlace ||
      (next && !isFull && !isDrawn && isSizeLine(line, cells, cellsOn(next)))
    )
      return false;
    const known = Array.from(cells).filter((symbol) => alphabet.includes(symbol)).length;
    return (
      isMostly(cells, alphabet, PAIRED) ||
      (kind === 'cells' && isFull && known > 0 && known >= width - 2)
    );
  };
  let [from, to] = [0, filled.length];
  while (from < to && !isRow(from)) from++;
  while (from < to && !isRow(to - 1)) to--;
  return { above: filled.slice(0, from), rows: filled.slice(from, to), below: filled.slice(to) };
}

function statesSize(line: Line, { width, height }: Size): boolean {
  const size = sizeOn(line)?.sort().join();
  return size === [width, height].sort().join() || size === `${width}` || size === `${height}`;
}

/** `lines` are the file's own, which are quoted. */
export function notesOn({ above, below }: Parts, size: Size, lines: Line[]): Phrase[] {
  const quote = ({ number }: Line) => ({
    line: number,
    text: excerpt(lines[number - 1].text.replace(/[\s,;]+$/, '').trim()),
  });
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

/** The numbers on lines that hold nothing else, or that name a start or an end. The grid's size is left out. */
export function numbersAround({ above, below }: Parts, { width, height }: Size): number[] {
  const numbers = [...above, ...below]
    .filter(({ text }) => !/\p{L}/u.test(text) || /start|end|goal|exit|finish|entr/i.test(text))
    .flatMap(numbersOn);
  const sides = [width, height];
  while (sides.includes(numbers[0])) sides.splice(sides.indexOf(numbers.shift() ?? 0), 1);
  return numbers;
}
