// Which cells of an answer are walls and which are its way. It may use the exercise's X, O and 1, or its maze's own symbols.
import { say } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import type { Cell, Maze } from '../maze';
import { BLOCKS, DOTS, PAIRED } from '../reading/customs';
import { cellsOf, type Grid, type Sign } from '../reading/grid';
import { isExercise } from '../reading/walls';
import { flawOf, type Flaw } from './one-way';

/** How a maze's file writes its cells. */
export interface Symbols {
  walls: string[];
  floor: string[];
}

export interface Drawing {
  /** The cells of the way, in reading order. Empty if only the ends are marked. */
  marked: Cell[];
  /** The cells where the answer and the maze disagree about a wall, in reading order. */
  changed: Cell[];
  /** What is wrong with the way. It is looked for only where no wall is changed. */
  flaw?: Flaw;
  /** The way's symbols, unless they are the exercise's 1. */
  symbols?: string;
}

const USUAL_WALLS = `Xx${BLOCKS}`;
const EXERCISE_FLOOR = `Oo0 ${DOTS}`;
/** The likeliest first. In a maze of spaces, dots are a way. */
const USUAL_FLOORS = Array.from(` O0${DOTS}_□⬜`);
/** Of an answer's symbols, so many are each tried as its way. */
const MOST_TRIED = 4;

const among = (signs: Sign[], symbols: string | string[]) =>
  signs.filter(({ symbol }) => symbols.includes(symbol));

const without = (signs: Sign[], unwanted: Sign[]) =>
  signs.filter((sign) => !unwanted.includes(sign));

export const hasSizeOf = (maze: Maze, { width, height }: Pick<Grid, 'width' | 'height'>) =>
  width === maze.width && height === maze.height;

/** Whether it is in the exercise's format and has a way, which needs no maze to tell. */
export const isSolved = (grid: Grid) => isExercise(grid) && among(grid.signs, '1').length > 0;

/** How often each sign stands where the maze has a wall. */
function wallCounts({ cells, signs }: Grid, { walls }: Maze): Uint32Array {
  const counts = new Uint32Array(signs.length);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]] += walls[cell];
  return counts;
}

/** The signs that stand nowhere but on the maze's start and end. */
function endSigns({ cells, signs }: Grid, { start, end }: Maze): Sign[] {
  const onEnds = [...new Set([start, end])].map((cell) => signs[cells[cell]]);
  return onEnds.filter((sign) => sign.count === onEnds.filter((each) => each === sign).length);
}

/** Returns undefined unless the grid shows this maze: each sign only on walls, or only on open cells. */
export function symbolsOf(grid: Grid, maze: Maze): Symbols | undefined {
  if (!hasSizeOf(maze, grid)) return undefined;
  const counts = wallCounts(grid, maze);
  const walls = grid.signs.filter((sign, index) => counts[index] === sign.count);
  const open = grid.signs.filter((_, index) => counts[index] === 0);
  if (walls.length + open.length < grid.signs.length) return undefined;
  const way = isSolved(grid) ? among(open, '1') : [];
  const floor = without(open, [...endSigns(grid, maze), ...way]);
  return { walls: walls.map(({ symbol }) => symbol), floor: floor.map(({ symbol }) => symbol) };
}

/** X beside O is always the wall. Any other symbol is one if it mostly stands where the maze has walls. */
function wallSigns(grid: Grid, maze: Maze): Sign[] {
  const { signs } = grid;
  const counts = wallCounts(grid, maze);
  const most = Math.max(...counts);
  const main = most > 0 ? signs[counts.indexOf(most)] : undefined;
  const hasLetters = among(signs, 'Xx').length > 0 && among(signs, 'Oo').length > 0;
  if (!main || (hasLetters && 'XxOo01'.includes(main.symbol))) return among(signs, USUAL_WALLS);
  return signs.filter(
    (sign, index) =>
      sign === main ||
      (2 * counts[index] > sign.count &&
        !EXERCISE_FLOOR.includes(sign.symbol) &&
        sign.symbol !== '1'),
  );
}

function cellsWith(flags: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let cell = flags.indexOf(1); cell >= 0; cell = flags.indexOf(1, cell + 1)) cells.push(cell);
  return cells;
}

function refuseTypo({ line, column, symbol }: Sign): never {
  throw new Refusal(
    say('input.unknownCell', { line, column, text: excerpt(symbol), allowed: 'X O 1' }),
  );
}

/** Reads a grid of the maze's size as an answer to it. `own` are the symbols of the maze's file, where they are known. */
export function drawingOn(maze: Maze, grid: Grid, own?: Symbols): Drawing {
  const walls = wallSigns(grid, maze);
  const changed = cellsWith(cellsOf(grid, walls).map((wall, cell) => wall ^ maze.walls[cell]));
  const open = without(grid.signs, walls);
  const ends = among(
    open,
    endSigns(grid, maze).map(({ symbol }) => symbol),
  );
  const ownFloor = own && among(walls, own.walls).length > 0 ? among(open, own.floor) : [];

  function drawnWith(way: Sign[], floor: Sign[]): Drawing {
    const marks = cellsOf(grid, [...way, ...without(ends, floor)]);
    const marked = cellsWith(marks);
    const flaw = changed.length === 0 ? flawOf(maze, marks, marked) : undefined;
    const symbols = without(way, ends)
      .map(({ symbol }) => symbol)
      .join(' ');
    // Marks on the two ends are a way only if the ends are neighbours.
    const isWay = way.length > 0 || (changed.length === 0 && !flaw);
    return { marked: isWay ? marked : [], changed, flaw, symbols };
  }

  const hasUsualWalls = among(walls, USUAL_WALLS).length === walls.length;
  const ones = among(without(open, ownFloor), '1');
  if (hasUsualWalls && ones.length > 0) {
    const floor = [...ownFloor, ...among(open, EXERCISE_FLOOR)];
    const way = [...ones, ...among(without(open, floor), PAIRED)];
    const typo = without(open, [...floor, ...way, ...ends]).at(0);
    if (typo) refuseTypo(typo);
    return { ...drawnWith(way, floor), symbols: undefined };
  }

  const usualFloor = isExercise(grid)
    ? among(open, 'Oo0')
    : USUAL_FLOORS.flatMap((symbol) => among(open, symbol)).slice(0, 1);
  const floor = ownFloor.length > 0 ? ownFloor : usualFloor;
  const others = without(open, [...floor, ...ends]).sort((a, b) => b.count - a.count);
  // Without a known floor, the commonest symbol is likely to be it.
  const likely = drawnWith(floor.length > 0 ? others : others.slice(1), floor);
  if (!likely.flaw || (floor.length > 0 && others.length < 2)) return likely;
  // The other symbols may be the floor, or cells that the pupil's search has visited.
  for (const sign of others.slice(0, MOST_TRIED)) {
    const drawing = drawnWith([sign], floor);
    if (!drawing.flaw) return drawing;
  }
  return likely;
}
