// Where a maze starts and ends: at its marks, in the gaps of its frame, or in its corners.
import { range, type Point } from '../../../../core/geometry';
import { say, type Phrase } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { breadthFirst } from '../solving/breadth-first';
import { gapsOf } from '../gaps';
import { beside, placeText, type Cell, type Maze } from '../maze';
import { isDigits, isUsualEnd, isUsualStart, PAIRS } from './customs';
import type { Grid, Sign } from './grid';

/** Each costs a search, and an edge with more is hardly a frame. */
const MOST_GAPS_TRIED = 4;

export interface Ends {
  start?: Cell;
  end?: Cell;
  /** The signs that gave them. */
  marks?: [start?: Sign, end?: Sign];
  note?: Phrase;
  /** Whether the ends may well be elsewhere, so that a blocked way does not show that there is none. */
  isGuess?: boolean;
}

export function cellAt({ width, height }: Maze, { x, y }: Point): Cell {
  if (x >= width || y >= height)
    throw new Refusal(say('maze.outsideMaze', { x, y, right: width - 1, bottom: height - 1 }));
  return y * width + x;
}

export function between(
  maze: Maze,
  start: Cell,
  end: Cell,
  how: 'gapToGap' | 'endsChosen' | 'endsByNumbers' | 'endsAt',
): Ends {
  const note = say(`maze.${how}`, { start: placeText(maze, start), end: placeText(maze, end) });
  return { start, end, note };
}

/** One of the pairs that the exercise's format takes. */
export function usualPair(marks: Sign[]): [Sign, Sign] | undefined {
  const markOf = (letter: string) => marks.find(({ symbol }) => symbol.toUpperCase() === letter);
  const pairs = PAIRS.map(([start, end]) => [markOf(start), markOf(end)]);
  const whole = pairs.filter((pair): pair is [Sign, Sign] => pair.every(Boolean));
  return whole.length === 1 ? whole[0] : undefined;
}

export function fromMarks([start, end]: [Sign, Sign], byOrder = false): Ends {
  const values = { start: start.symbol, end: end.symbol };
  const note = say(byOrder ? 'maze.firstMarkStarts' : 'maze.markToMark', values);
  return { start: start.cell, end: end.cell, marks: [start, end], note };
}

/** Above 0 for a mark that is usually a start, and below for an end. */
export const leaning = ({ symbol }: Sign) =>
  Number(isUsualStart(symbol)) - Number(isUsualEnd(symbol));

/** An end often lies in an entrance, or just inside it. These are the other gaps. */
export function gapsAwayFrom(maze: Maze, ends: Cell[], gaps: Cell[][]): Cell[][] {
  const near = ends.flatMap((cell) => [cell, ...range(4).map((way) => beside(maze, cell, way))]);
  return gaps.filter((gap) => !gap.some((cell) => near.includes(cell)));
}

/** A usual mark in the frame is one door. Of the `others`, only those that it leads to can be the second. */
function exitsFromDoor(maze: Maze, mark: Sign, gaps: Cell[][], others: Cell[][]): Cell[][] {
  const isDoor = leaning(mark) !== 0 && gaps.some((gap) => gap.includes(mark.cell));
  if (!isDoor || others.length > MOST_GAPS_TRIED) return others;
  return others.filter(([end]) => breadthFirst({ ...maze, start: mark.cell, end }));
}

function byMarks(maze: Maze, marks: Sign[], gaps: Cell[][] = []): Ends | undefined {
  const pair = usualPair(marks);
  if (pair && marks.every((mark) => pair.includes(mark) || leaning(mark) === 0))
    return fromMarks(pair);
  if (marks.length === 2) {
    const [first, second] = marks;
    const areNumbers = isDigits(first.symbol) && isDigits(second.symbol);
    const lead = leaning(first) - leaning(second);
    // A mark of no usual meaning may be a key or a monster, if the gaps can be the other ends.
    const unusual = marks.filter((mark) => leaning(mark) === 0).length;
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
  const values = { mark: mark.symbol, gap: placeText(maze, gap) };
  return leaning(mark) < 0
    ? { start: gap, end: mark.cell, marks: [undefined, mark], note: say('maze.gapToMark', values) }
    : { start: mark.cell, end: gap, marks: [mark], note: say('maze.markToGap', values) };
}

function placesOf({ cells, signs }: Grid, sign: Sign): Cell[] {
  const places = [sign.cell];
  while (places.length < sign.count)
    places.push(cells.indexOf(signs.indexOf(sign), places[places.length - 1] + 1));
  return places;
}

/** One start, and several exits with the same letter. */
function toNearest(grid: Grid, maze: Maze, marks: Sign[], repeated: Sign[]): Ends | undefined {
  const exits = repeated.filter((sign) => leaning(sign) < 0);
  if (marks.length !== 1 || leaning(marks[0]) <= 0 || exits.length !== 1) return undefined;
  const [from] = marks;
  const [to] = exits;
  const [{ end }] = placesOf(grid, to)
    .map((cell) => ({
      end: cell,
      length:
        breadthFirst({ ...maze, start: from.cell, end: cell })?.length ?? maze.walls.length + 1,
    }))
    .sort((a, b) => a.length - b.length);
  const note = say('maze.toNearest', {
    start: from.symbol,
    end: to.symbol,
    place: placeText(maze, end),
  });
  return { start: from.cell, end, marks: [from, to], note };
}

/** Two numbers may be X,Y or row and column, from 0 or from 1. Gives the open cell of each reading, or -1. */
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

/** Every reading of four numbers that names two open cells. */
function pairsNamed(maze: Maze, numbers: number[]): [Cell, Cell][] {
  if (numbers.length !== 4) return [];
  const ends = cellsNamed(maze, numbers.slice(2));
  const pairs = cellsNamed(maze, numbers)
    .map((start, index): [Cell, Cell] => [start, ends[index]])
    .filter((pair) => !pair.includes(-1));
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

/** Sets the numbers around a grid against the ends that its shape gives. */
function withNumbers(shaped: Ends, maze: Maze, numbers: number[]): Ends {
  const isEnd = (cell: Cell) => cell === shaped.start || cell === shaped.end;
  if (numbers.length === 2) {
    const named = cellsNamed(maze, numbers).filter((cell) => cell >= 0);
    return named.length === 0 || named.some(isEnd) ? shaped : {};
  }
  if (numbers.length < 4) return shaped;
  const pairs = pairsNamed(maze, numbers);
  const agreed = pairs.find((pair) => pair.every(isEnd));
  if (agreed) return between(maze, ...agreed, 'endsByNumbers');
  return pairs.length === 1
    ? { ...between(maze, ...pairs[0], 'endsByNumbers'), isGuess: true }
    : {};
}

export interface Clues {
  /** Signs that stand once. */
  marks: Sign[];
  /** Such signs that are usually floor. */
  faintMarks: Sign[];
  /** Signs of no known meaning that stand a few times. */
  repeated: Sign[];
}

/** The ends of a maze without marks: the two gaps of its frame or, without a frame, its open corners. */
function byShape({ kind }: Grid, maze: Maze, gaps: Cell[][] | undefined): Ends {
  const { walls, start, end } = maze;
  if (gaps?.length === 2)
    return { ...between(maze, gaps[0][0], gaps[1][0], 'gapToGap'), isGuess: !gapsOf(maze, true) };
  if (kind === 'map' && walls.includes(0))
    return {
      ...between(maze, walls.indexOf(0), walls.lastIndexOf(0), 'endsChosen'),
      isGuess: true,
    };
  if (gaps) return gaps.length === 1 ? { start: gaps[0][0] } : {};
  // A picture's corners may be its margin, or a blur.
  if (kind === 'picture' || walls[start] || walls[end]) return {};
  return { start, end, isGuess: kind === 'strokes' };
}

/** Whether a mark only repeats what custom says of a maze that runs from corner to corner. */
const isInOwnCorner = (mark: Sign, { walls, start, end }: Maze) =>
  leaning(mark) !== 0 &&
  mark.cell === (leaning(mark) > 0 ? start : end) &&
  !walls[start] &&
  !walls[end];

/** What the file says of its ends. One or both are missing where it does not settle them. */
export function endsOf(grid: Grid, maze: Maze, { marks, faintMarks, repeated }: Clues): Ends {
  if (grid.ends) return between(maze, ...grid.ends, 'endsAt');
  const gaps = gapsOf(maze, false);
  const marked = toNearest(grid, maze, marks, repeated) ?? byMarks(maze, marks, gaps);
  if (marked?.marks?.filter(Boolean).length === 1) {
    // Beside a second gap, a mark of no usual meaning may be a key or a monster.
    const isGuess = !gapsOf(maze, true) || (leaning(marks[0]) === 0 && gaps?.length !== 1);
    return withNumbers({ ...marked, isGuess }, maze, grid.numbers.length === 2 ? grid.numbers : []);
  }
  if (marked) {
    // Marks of no usual meaning are the ends only if four numbers around the grid do not say otherwise.
    if (grid.numbers.length !== 4 || marks.some((mark) => leaning(mark) !== 0)) return marked;
    const isMarked = (cell: Cell) => cell === marked.start || cell === marked.end;
    return pairsNamed(maze, grid.numbers).some((pair) => pair.every(isMarked)) ? marked : {};
  }
  const hasTwoGaps = gaps?.length === 2 && marks.length === 0;
  const allMarks = [...marks, ...faintMarks].sort((a, b) => a.cell - b.cell);
  const faint = gaps && !hasTwoGaps ? byMarks(maze, allMarks, gaps) : undefined;
  if (faint) return { ...faint, isGuess: true };
  if (marks.length === 1 && !gaps && isInOwnCorner(marks[0], maze))
    return { ...between(maze, maze.start, maze.end, 'endsAt'), marks: [marks[0]], isGuess: true };
  if (marks.length === 1)
    return leaning(marks[0]) < 0 ? { end: marks[0].cell } : { start: marks[0].cell };
  if (marks.length > 0) return {};
  // A sign that stands twice may mark both ends, which is certain only inside a frame.
  if (repeated.length === 1 && repeated[0].count === 2 && !hasTwoGaps) {
    const [start, end] = placesOf(grid, repeated[0]);
    if (!gaps && (start !== maze.start || end !== maze.end)) return {};
    return { ...between(maze, start, end, 'endsAt'), marks: [repeated[0]], isGuess: true };
  }
  return withNumbers(byShape(grid, maze, gaps), maze, grid.numbers);
}

/**
 * The exercise runs corner to corner, even where a corner is a wall. Its files may have a pair of letters instead.
 * A maze with a frame, or with its ends in numbers, only shares the exercise's symbols.
 */
export function exerciseEnds(grid: Grid, maze: Maze, clues: Clues): Ends {
  const pair = usualPair(clues.marks);
  const gaps = gapsOf(maze, true);
  if (gaps && clues.marks.length > 0) return endsOf(grid, maze, clues);
  if (pair) return { ...fromMarks(pair), note: undefined };
  const hasCorridors = gaps && Math.min(maze.width, maze.height) >= 5;
  if (hasCorridors || pairsNamed(maze, grid.numbers).length > 0) return endsOf(grid, maze, clues);
  if (gaps?.length === 2) return between(maze, gaps[0][0], gaps[1][0], 'gapToGap');
  return { start: maze.start, end: maze.end };
}
