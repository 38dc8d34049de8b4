// Finds where a maze starts and ends: at its marks, in the gaps of its frame, or in its corners.
import type { Point } from '../../../../../core/geometry';
import { say, type Phrase } from '../../../../../core/language/phrase';
import { Refusal } from '../../../../../core/refusal';
import { breadthFirst } from '../../solving/breadth-first';
import { gapsOf } from '../../gaps';
import { neighbour, DIRECTIONS, positionText, type Cell, type Maze } from '../../maze';
import { isDigits, isUsualEnd, isUsualStart, PAIRS } from '../conventions';
import type { Grid, Glyph } from '../grid';

/** Each gap that is tried costs a search, and an outer wall with more gaps than this is hardly a frame. */
const MOST_GAPS_TRIED = 4;

export interface Ends {
  start?: Cell;
  end?: Cell;
  /** The glyphs that mark the ends, where the file has any. */
  marks?: [start?: Glyph, end?: Glyph];
  note?: Phrase;
  /** The ends may well be elsewhere, so a blocked path does not prove that the maze has no solution. */
  isGuess?: boolean;
}

export function cellAt({ width, height }: Maze, { x, y }: Point): Cell {
  if (x >= width || y >= height)
    throw new Refusal(say('maze.outsideMaze', { x, y, right: width - 1, bottom: height - 1 }));
  return y * width + x;
}

/** Two ends, with the note that tells the player how they were chosen. */
export function endsBetween(
  maze: Maze,
  start: Cell,
  end: Cell,
  how: 'gapToGap' | 'endsChosen' | 'endsByNumbers' | 'endsAt',
): Ends {
  const note = say(`maze.${how}`, {
    start: positionText(maze, start),
    end: positionText(maze, end),
  });
  return { start, end, note };
}

/** Returns the start and end marks if they form exactly one of the usual pairs, such as S and E. */
export function usualPair(marks: Glyph[]): [Glyph, Glyph] | undefined {
  const markOf = (letter: string) => marks.find(({ symbol }) => symbol.toUpperCase() === letter);
  const pairs = PAIRS.map(([start, end]) => [markOf(start), markOf(end)]);
  const whole = pairs.filter((pair): pair is [Glyph, Glyph] => pair.every(Boolean));
  return whole.length === 1 ? whole[0] : undefined;
}

export function fromMarks([start, end]: [Glyph, Glyph], byOrder = false): Ends {
  const values = { start: start.symbol, end: end.symbol };
  const note = say(byOrder ? 'maze.firstMarkStarts' : 'maze.markToMark', values);
  return { start: start.cell, end: end.cell, marks: [start, end], note };
}

/** Returns 1 for a mark that is usually a start, -1 for one that is usually an end, and otherwise 0. */
export const startBias = ({ symbol }: Glyph) =>
  Number(isUsualStart(symbol)) - Number(isUsualEnd(symbol));

/** Returns the gaps that belong to none of these ends. An end often lies in a gap, or just inside it. */
export function gapsAwayFrom(maze: Maze, ends: Cell[], gaps: Cell[][]): Cell[][] {
  const near = ends.flatMap((cell) => [
    cell,
    ...DIRECTIONS.map((each) => neighbour(maze, cell, each)),
  ]);
  return gaps.filter((gap) => !gap.some((cell) => near.includes(cell)));
}

/**
 * If a usual start or end mark stands in the frame, returns those of the `others` that can be reached from it.
 * Otherwise it returns them all.
 */
function exitsFromDoor(maze: Maze, mark: Glyph, gaps: Cell[][], others: Cell[][]): Cell[][] {
  const isDoor = startBias(mark) !== 0 && gaps.some((gap) => gap.includes(mark.cell));
  if (!isDoor || others.length > MOST_GAPS_TRIED) return others;
  return others.filter(([end]) => breadthFirst({ ...maze, start: mark.cell, end }));
}

/** Returns undefined if the marks say nothing about the ends, and no ends if they are ambiguous. */
function byMarks(maze: Maze, marks: Glyph[], gaps: Cell[][] = []): Ends | undefined {
  const pair = usualPair(marks);
  if (pair && marks.every((mark) => pair.includes(mark) || startBias(mark) === 0))
    return fromMarks(pair);
  if (marks.length === 2) {
    const [first, second] = marks;
    const areNumbers = isDigits(first.symbol) && isDigits(second.symbol);
    const lead = startBias(first) - startBias(second);
    // A mark without a usual meaning may be a key or a monster, if there are gaps that could be the ends instead.
    const unusual = marks.filter((mark) => startBias(mark) === 0).length;
    const free = gapsAwayFrom(maze, [first.cell, second.cell], gaps).length;
    if (!areNumbers && free > 0 && free <= unusual) return {};
    const isReversed = areNumbers ? Number(first.symbol) > Number(second.symbol) : lead < 0;
    return fromMarks(isReversed ? [second, first] : [first, second], lead === 0);
  }
  if (marks.length !== 1) return undefined;
  const [mark] = marks;
  const others =
    gaps.length > 1
      ? gapsAwayFrom(maze, [mark.cell], gaps)
      : gaps.filter((gap) => !gap.includes(mark.cell));
  const exits = others.length > 1 ? exitsFromDoor(maze, mark, gaps, others) : others;
  if (exits.length !== 1) return undefined;
  const [[gap]] = exits;
  const values = { mark: mark.symbol, gap: positionText(maze, gap) };
  return startBias(mark) < 0
    ? { start: gap, end: mark.cell, marks: [undefined, mark], note: say('maze.gapToMark', values) }
    : { start: mark.cell, end: gap, marks: [mark], note: say('maze.markToGap', values) };
}

function cellsWith({ cells, glyphs }: Grid, glyph: Glyph): Cell[] {
  const places = [glyph.cell];
  while (places.length < glyph.count)
    places.push(cells.indexOf(glyphs.indexOf(glyph), places[places.length - 1] + 1));
  return places;
}

/** For a maze with one start and several exits that have the same letter. The nearest exit becomes the end. */
function toNearest(grid: Grid, maze: Maze, marks: Glyph[], repeated: Glyph[]): Ends | undefined {
  const exits = repeated.filter((glyph) => startBias(glyph) < 0);
  if (marks.length !== 1 || startBias(marks[0]) <= 0 || exits.length !== 1) return undefined;
  const [from] = marks;
  const [to] = exits;
  const [{ end }] = cellsWith(grid, to)
    .map((cell) => ({
      end: cell,
      length:
        breadthFirst({ ...maze, start: from.cell, end: cell })?.length ?? maze.walls.length + 1,
    }))
    .sort((a, b) => a.length - b.length);
  const note = say('maze.toNearest', {
    start: from.symbol,
    end: to.symbol,
    place: positionText(maze, end),
  });
  return { start: from.cell, end, marks: [from, to], note };
}

/**
 * Two numbers may be X,Y or row and column, counted from 0 or from 1. Returns the cell for each of these four
 * conventions, or -1 where that is no open cell.
 */
function cellsNamed({ width, height, walls }: Maze, [first, second]: number[]): Cell[] {
  return [0, 1].flatMap((base) =>
    [
      { x: first - base, y: second - base },
      { x: second - base, y: first - base },
    ].map(({ x, y }) =>
      x >= 0 && y >= 0 && x < width && y < height && !walls[y * width + x] ? y * width + x : -1,
    ),
  );
}

/** Returns each pair of open cells that four numbers could name. */
function pairsNamed(maze: Maze, numbers: number[]): [Cell, Cell][] {
  if (numbers.length !== 4) return [];
  const ends = cellsNamed(maze, numbers.slice(2));
  const pairs = cellsNamed(maze, numbers)
    .map((start, index): [Cell, Cell] => [start, ends[index]])
    .filter((pair) => !pair.includes(-1));
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

/**
 * Compares the numbers around a grid with the ends that its shape gives. Returns no ends if they contradict each other.
 */
function withNumbers(shaped: Ends, maze: Maze, numbers: number[]): Ends {
  const isEnd = (cell: Cell) => cell === shaped.start || cell === shaped.end;
  if (numbers.length === 2) {
    const named = cellsNamed(maze, numbers).filter((cell) => cell >= 0);
    return named.length === 0 || named.some(isEnd) ? shaped : {};
  }
  if (numbers.length < 4) return shaped;
  const pairs = pairsNamed(maze, numbers);
  const agreed = pairs.find((pair) => pair.every(isEnd));
  if (agreed) return endsBetween(maze, ...agreed, 'endsByNumbers');
  return pairs.length === 1
    ? { ...endsBetween(maze, ...pairs[0], 'endsByNumbers'), isGuess: true }
    : {};
}

export interface Clues {
  /** Glyphs that occur only once. */
  marks: Glyph[];
  /** Dots that occur only once. A dot is usually floor, so these are weaker evidence. */
  faintMarks: Glyph[];
  /** Glyphs without a known meaning that occur a few times. */
  repeated: Glyph[];
}

/** The ends of a maze without marks: the two gaps of its frame or, without a frame, its open corners. */
function byShape({ kind }: Grid, maze: Maze, gaps: Cell[][] | undefined): Ends {
  const { walls, start, end } = maze;
  if (gaps?.length === 2)
    return {
      ...endsBetween(maze, gaps[0][0], gaps[1][0], 'gapToGap'),
      isGuess: !gapsOf(maze, true),
    };
  if (kind === 'map' && walls.includes(0))
    return {
      ...endsBetween(maze, walls.indexOf(0), walls.lastIndexOf(0), 'endsChosen'),
      isGuess: true,
    };
  if (gaps) return gaps.length === 1 ? { start: gaps[0][0] } : {};
  // A picture's corners may be a part of its margin, or blurred, so they are never taken as the ends.
  if (kind === 'picture' || walls[start] || walls[end]) return {};
  return { start, end, isGuess: kind === 'strokes' };
}

/** Whether a start mark is in the top left corner, or an end mark in the bottom right, with both corners open. */
const isInOwnCorner = (mark: Glyph, { walls, start, end }: Maze) =>
  startBias(mark) !== 0 &&
  mark.cell === (startBias(mark) > 0 ? start : end) &&
  !walls[start] &&
  !walls[end];

/** Finds the ends of a maze in any format. One or both are undefined where the file does not settle them. */
export function endsOf(grid: Grid, maze: Maze, { marks, faintMarks, repeated }: Clues): Ends {
  if (grid.ends) return endsBetween(maze, ...grid.ends, 'endsAt');
  const gaps = gapsOf(maze, false);
  const marked = toNearest(grid, maze, marks, repeated) ?? byMarks(maze, marks, gaps);
  if (marked?.marks?.filter(Boolean).length === 1) {
    // If the frame has a second gap, a mark without a usual meaning may be a key or a monster.
    const isGuess = !gapsOf(maze, true) || (startBias(marks[0]) === 0 && gaps?.length !== 1);
    return withNumbers({ ...marked, isGuess }, maze, grid.numbers.length === 2 ? grid.numbers : []);
  }
  if (marked) {
    // Marks without a usual meaning are the ends only if four numbers around the grid do not contradict them.
    if (grid.numbers.length !== 4 || marks.some((mark) => startBias(mark) !== 0)) return marked;
    const isMarked = (cell: Cell) => cell === marked.start || cell === marked.end;
    return pairsNamed(maze, grid.numbers).some((pair) => pair.every(isMarked)) ? marked : {};
  }
  const hasTwoGaps = gaps?.length === 2 && marks.length === 0;
  const allMarks = [...marks, ...faintMarks].sort((a, b) => a.cell - b.cell);
  const faint = gaps && !hasTwoGaps ? byMarks(maze, allMarks, gaps) : undefined;
  if (faint) return { ...faint, isGuess: true };
  if (marks.length === 1 && !gaps && isInOwnCorner(marks[0], maze))
    return {
      ...endsBetween(maze, maze.start, maze.end, 'endsAt'),
      marks: [marks[0]],
      isGuess: true,
    };
  if (marks.length === 1)
    return startBias(marks[0]) < 0 ? { end: marks[0].cell } : { start: marks[0].cell };
  if (marks.length > 0) return {};
  // A glyph that occurs twice may mark both ends. That is believed only inside a frame, or in the two corners.
  if (repeated.length === 1 && repeated[0].count === 2 && !hasTwoGaps) {
    const [start, end] = cellsWith(grid, repeated[0]);
    if (!gaps && (start !== maze.start || end !== maze.end)) return {};
    return { ...endsBetween(maze, start, end, 'endsAt'), marks: [repeated[0]], isGuess: true };
  }
  return withNumbers(byShape(grid, maze, gaps), maze, grid.numbers);
}

/**
 * Finds the ends in a file that has the exercise's symbols. Such a maze runs from corner to corner, even where a corner
 * is a wall, unless a usual pair of letters marks its ends. A maze with a frame, or with its ends in numbers, is
 * treated like any other format.
 */
export function exerciseEnds(grid: Grid, maze: Maze, clues: Clues): Ends {
  const pair = usualPair(clues.marks);
  const gaps = gapsOf(maze, true);
  if (gaps && clues.marks.length > 0) return endsOf(grid, maze, clues);
  if (pair) return { ...fromMarks(pair), note: undefined };
  const hasCorridors = gaps && Math.min(maze.width, maze.height) >= 5;
  if (hasCorridors || pairsNamed(maze, grid.numbers).length > 0) return endsOf(grid, maze, clues);
  if (gaps?.length === 2) return endsBetween(maze, gaps[0][0], gaps[1][0], 'gapToGap');
  return { start: maze.start, end: maze.end };
}
