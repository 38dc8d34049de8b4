// Where a maze starts and ends: at its marks, in the gaps of its frame, or in its corners.
import type { Point } from '../../../../core/geometry';
import { say, type Phrase } from '../../../../core/phrase';
import { Refusal } from '../../../../core/refusal';
import { breadthFirst } from '../breadth-first';
import { gapsOf } from '../gaps';
import { beside, placeText, type Cell, type Maze } from '../maze';
import { isUsualEnd, isUsualStart, PAIRS } from './customs';
import type { Grid, Sign } from './grid';

export interface Ends {
  start?: Cell;
  end?: Cell;
  /** The signs that gave them. */
  marks?: [start?: Sign, end?: Sign];
  note?: Phrase;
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

export function fromMarks([start, end]: [Sign, Sign], isGuess = false): Ends {
  const values = { start: start.symbol, end: end.symbol };
  const note = say(isGuess ? 'maze.firstMarkStarts' : 'maze.markToMark', values);
  return { start: start.cell, end: end.cell, marks: [start, end], note };
}

/** Above 0 for a mark that is usually a start, and below for an end. */
const leaning = ({ symbol }: Sign) => Number(isUsualStart(symbol)) - Number(isUsualEnd(symbol));

function byMarks(maze: Maze, marks: Sign[], gaps: Cell[][] = []): Ends | undefined {
  const pair = usualPair(marks);
  if (pair && marks.every((mark) => pair.includes(mark) || leaning(mark) === 0))
    return fromMarks(pair);
  if (marks.length === 2) {
    const lead = leaning(marks[0]) - leaning(marks[1]);
    return fromMarks(lead < 0 ? [marks[1], marks[0]] : [marks[0], marks[1]], lead === 0);
  }
  if (marks.length !== 1) return undefined;
  const [mark] = marks;
  const near = [mark.cell, ...[0, 1, 2, 3].map((direction) => beside(maze, mark.cell, direction))];
  // A mark often stands in an entrance, or just inside it.
  const others = gaps.filter(
    (gap) => !gap.some((cell) => (gaps.length > 1 ? near : [mark.cell]).includes(cell)),
  );
  if (others.length !== 1) return undefined;
  const [[gap]] = others;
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
  const [[from], [to]] = [marks, exits];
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

/** Four numbers may be X,Y or row and column, from 0 or from 1. Every reading that names two open cells. */
function byNumbers(maze: Maze, numbers: number[]): [Cell, Cell][] {
  const { width, height, walls } = maze;
  const pairs = [0, 1].flatMap((base) =>
    [0, 1].map((turned) =>
      [0, 2].map((at) => {
        const [x, y] = [numbers[at + turned] - base, numbers[at + 1 - turned] - base];
        return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
      }),
    ),
  );
  const open = pairs.filter((pair): pair is [Cell, Cell] =>
    pair.every((cell) => walls[cell] === 0),
  );
  return [...new Map(open.map((pair) => [pair.join(), pair])).values()];
}

interface Clues {
  /** Signs that stand once. */
  marks: Sign[];
  /** Such signs that are usually floor. */
  faintMarks: Sign[];
  /** Signs of no known meaning that stand a few times. */
  repeated: Sign[];
}

/** What the file says of its ends. One or both are missing where it does not settle them. */
export function endsOf(grid: Grid, maze: Maze, { marks, faintMarks, repeated }: Clues): Ends {
  const { walls } = maze;
  const gaps = gapsOf(maze, false);
  const marked = toNearest(grid, maze, marks, repeated) ?? byMarks(maze, marks, gaps);
  if (marked) return marked;
  const shaped = gaps?.length === 2 && marks.length === 0;
  const faint =
    !shaped &&
    gaps &&
    byMarks(
      maze,
      [...marks, ...faintMarks].sort((a, b) => a.cell - b.cell),
      gaps,
    );
  if (faint) return faint;
  if (marks.length === 1)
    return leaning(marks[0]) < 0 ? { end: marks[0].cell } : { start: marks[0].cell };
  if (marks.length > 0) return {};
  if (repeated.length === 1 && repeated[0].count === 2 && gaps && !shaped) {
    const [start, end] = placesOf(grid, repeated[0]);
    return { ...between(maze, start, end, 'endsAt'), marks: [repeated[0]] };
  }

  const usual = shaped
    ? between(maze, gaps[0][0], gaps[1][0], 'gapToGap')
    : gaps
      ? {}
      : { start: maze.start, end: maze.end };
  if (grid.numbers.length >= 4) {
    const pairs = grid.numbers.length === 4 ? byNumbers(maze, grid.numbers) : [];
    const agreed = pairs.find((pair) =>
      pair.every((cell) => [usual.start, usual.end].includes(cell)),
    );
    const pair = agreed ?? (pairs.length === 1 ? pairs[0] : undefined);
    return pair ? between(maze, ...pair, 'endsByNumbers') : {};
  }
  if (grid.kind === 'map' && !shaped && walls.includes(0))
    return between(maze, walls.indexOf(0), walls.lastIndexOf(0), 'endsChosen');
  if (gaps?.length === 1) return { start: gaps[0][0] };
  // A picture's corners may be its margin, or a blur.
  return grid.kind === 'picture' && !shaped ? {} : usual;
}
