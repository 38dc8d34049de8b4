import type { Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { Refusal } from '../../../core/refusal';
import type { Line } from '../../../core/text';
import type { Cell, Maze } from './maze';
import { MARKERS } from './read-rows';

export type Ends = Pick<Maze, 'start' | 'end'>;

const PAIRS = ['SE', 'SG', 'SF', 'AB'];

/** `lines` are the file's own, for the column of a marker that is wrong. */
export function markedEnds(rows: Line[], lines: Line[]): Ends | undefined {
  const marker = new RegExp(`[${MARKERS}]`, 'g');
  const found: { letter: string; cell: Cell; line: number; column: number }[] = [];
  for (const [y, { number, text }] of rows.entries()) {
    const inRow = [...text.matchAll(marker)].slice(0, 3);
    const inLine = inRow.length > 0 ? [...lines[number - 1].text.matchAll(marker)] : [];
    inRow.forEach((match, nth) =>
      found.push({
        letter: match[0].toUpperCase(),
        cell: y * text.length + match.index,
        line: number,
        column: inLine[nth].index + 1,
      }),
    );
    if (found.length > 2) break;
  }
  if (found.length === 0) return undefined;
  const [start, end] = found
    .slice(0, 2)
    .sort((a, b) => Number('SA'.includes(b.letter)) - Number('SA'.includes(a.letter)));
  if (found.length === 2 && PAIRS.includes(start.letter + end.letter))
    return { start: start.cell, end: end.cell };
  const { letter, line, column } = found[found.length - 1];
  throw new Refusal(say('maze.strayMarker', { letter, line, column }));
}

/** The ends of a maze with a wall all round and exactly two gaps. */
export function gapEnds({ width, height, walls }: Maze): Ends | undefined {
  if (width < 3 || height < 3 || !walls[0] || !walls[walls.length - 1]) return undefined;
  const border: Cell[] = [];
  for (let x = 0; x < width - 1; x++) border.push(x);
  for (let y = 0; y < height - 1; y++) border.push(y * width + width - 1);
  for (let x = width - 1; x > 0; x--) border.push((height - 1) * width + x);
  for (let y = height - 1; y > 0; y--) border.push(y * width);
  const open = border.filter((cell) => !walls[cell]);
  const gaps = border
    .filter((cell, index) => !walls[cell] && walls[border[index - 1]])
    .sort((a, b) => a - b);
  // A gap may be a few cells wide, as in drawings with two characters a cell.
  const mostlyWall = open.length <= Math.max(2, Math.min(6, border.length / 8));
  return gaps.length === 2 && mostlyWall ? { start: gaps[0], end: gaps[1] } : undefined;
}

export function cellAt({ width, height }: Maze, { x, y }: Point): Cell {
  if (x >= width || y >= height)
    throw new Refusal(say('maze.outsideMaze', { x, y, right: width - 1, bottom: height - 1 }));
  return y * width + x;
}
