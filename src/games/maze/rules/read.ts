import type { Point } from '../../../core/geometry';
import { sizeOn, withoutSeparators } from '../../../core/grid-text';
import { MEGABYTE } from '../../../core/limits';
import { say, type Phrase } from '../../../core/phrase';
import { excerpt, Refusal } from '../../../core/refusal';
import { numberedLines, type Line } from '../../../core/text';
import { breadthFirst } from './breadth-first';
import { cellAt, gapEnds, markedEnds, type Ends } from './ends';
import { cornerToCorner, placeOf, type Maze } from './maze';
import { readRows, type Rows } from './read-rows';

export const LARGEST_FILE = { page: 30 * MEGABYTE, command: 300 * MEGABYTE };

export interface ReadOptions {
  largestSide: number;
  wall?: string;
  from?: Point;
  to?: Point;
}

export interface Reading {
  maze: Maze;
  /** Every choice that the file left open. */
  notes: Phrase[];
  /** For a grid of 0 and 1: the digit that was not taken as the wall. */
  otherWall?: string;
}

const MOST_HEADING_LINES = 100;

/** Looks only at the number of lines and at one of them, so that a huge maze is refused at once. */
function requireRoughFit(lines: Line[], limit: number): void {
  const filled = lines.filter(({ text }) => /\S/.test(text));
  const last = withoutSeparators(filled.at(-1)?.text.slice(0, 8 * limit) ?? '');
  if (filled.length > limit + MOST_HEADING_LINES || last.length > limit)
    throw new Refusal(say('maze.tooLarge', { limit }));
}

function wallsOf(rows: Line[], symbols: string): Maze {
  const width = rows[0].text.length;
  const isWall = new Uint8Array(0x10000);
  for (const symbol of symbols.toLowerCase() + symbols.toUpperCase())
    isWall[symbol.charCodeAt(0)] = 1;
  const walls = new Uint8Array(width * rows.length);
  rows.forEach(({ text }, y) => {
    for (let x = 0; x < width; x++) walls[y * width + x] = isWall[text.charCodeAt(x)];
  });
  return cornerToCorner({ width, height: rows.length }, walls);
}

function withEnds(
  plain: Maze,
  file: Rows,
  marked: Ends | undefined,
  { from, to }: ReadOptions,
): Reading {
  const gaps = marked ? undefined : gapEnds(plain);
  const outermost =
    file.isBenchmarkMap && plain.walls.includes(0)
      ? { start: plain.walls.indexOf(0), end: plain.walls.lastIndexOf(0) }
      : undefined;
  const usual = marked ?? gaps ?? outermost ?? plain;
  const maze = {
    ...plain,
    start: from ? cellAt(plain, from) : usual.start,
    end: to ? cellAt(plain, to) : usual.end,
  };
  const [start, end] = [maze.start, maze.end].map((cell) =>
    Object.values(placeOf(maze, cell)).join(','),
  );
  const chosen = (gaps ?? outermost) && !(from && to);
  return {
    maze,
    notes: chosen
      ? [say(gaps && !from && !to ? 'maze.gapToGap' : 'maze.endsChosen', { start, end })]
      : [],
  };
}

function headingNotes(heading: Line[], { width, height }: Maze): Phrase[] {
  return heading.slice(0, 3).flatMap((line) => {
    const size = sizeOn(line)?.sort().join();
    const agrees =
      size === [width, height].sort().join() || (size === String(width) && width === height);
    if (agrees || withoutSeparators(line.text).endsWith('=')) return [];
    const values = { line: line.number, text: excerpt(line.text.replace(/[\s,;]+$/, '').trim()) };
    return [
      size
        ? say('maze.sizeDiffers', { ...values, width, height })
        : say('maze.titleSkipped', values),
    ];
  });
}

/** The one reader of maze files. It refuses what it cannot be sure of, and notes what it chose. */
export function readMaze(text: string, options: ReadOptions): Reading {
  const { largestSide: limit, wall } = options;
  const lines = numberedLines(text);
  requireRoughFit(lines, limit);
  const file = readRows(lines, wall);
  const { rows } = file;
  if (rows.length === 0) throw new Refusal(say('maze.empty'));
  if (rows.length > limit || rows[0].text.length > limit)
    throw new Refusal(say('maze.tooLarge', { limit }));
  const marked = file.isBenchmarkMap ? undefined : markedEnds(rows, lines);
  const readWith = (symbols: string) => withEnds(wallsOf(rows, symbols), file, marked, options);

  let reading = readWith(wall ?? file.wallSymbols ?? '1');
  if (!file.wallSymbols) {
    const swapped = wall || breadthFirst(reading.maze) ? undefined : readWith('0');
    const chosen = wall ?? (swapped && breadthFirst(swapped.maze) ? '0' : '1');
    const { maze, notes } = chosen === '0' && swapped ? swapped : reading;
    reading = {
      maze,
      notes: [say('maze.wallChosen', { wall: chosen }), ...notes],
      otherWall: chosen === '1' ? '0' : '1',
    };
  }
  const empty = file.emptyLine ? [say('maze.emptyRow', { line: file.emptyLine })] : [];
  return {
    ...reading,
    notes: [...headingNotes(file.heading, reading.maze), ...empty, ...reading.notes],
  };
}
