// Decides which cells of an answer are walls and which are its path. An answer may use the exercise's X, O and 1, or
// the symbols of its maze.
import { say } from '../../../../core/language/phrase';
import { excerpt, Refusal } from '../../../../core/refusal';
import type { Cell, Maze } from '../maze';
import { BLOCKS, DOTS, PAIRED } from '../reading/conventions';
import { cellsOf, type Grid, type Glyph } from '../reading/grid';
import { isExercise } from '../reading/legend/wall-evidence';
import { pathFaultOf, type PathFault } from './path-fault';

/** How a maze's file writes its cells. */
export interface Symbols {
  walls: string[];
  floor: string[];
}

export interface DrawnAnswer {
  /** The cells of the path, in reading order. The list is empty if only the ends are marked. */
  marked: Cell[];
  /** The cells where the answer and the maze disagree about a wall, in reading order. */
  changed: Cell[];
  /** What is wrong with the path. It is looked for only if no wall is changed. */
  pathFault?: PathFault;
  /** The symbols that mark the path. It is undefined for the exercise's 1. */
  symbols?: string;
}

const USUAL_WALLS = `Xx${BLOCKS}`;
const EXERCISE_FLOOR = `Oo0 ${DOTS}`;
/** The most likely floor comes first. So in a maze whose floor is spaces, dots are taken as the path. */
const USUAL_FLOORS = Array.from(` O0${DOTS}_□⬜`);
/** At most this many of an answer's symbols are each tried as its path. */
const MOST_TRIED = 4;

const among = (glyphs: Glyph[], symbols: string | string[]) =>
  glyphs.filter(({ symbol }) => symbols.includes(symbol));

const without = (glyphs: Glyph[], unwanted: Glyph[]) =>
  glyphs.filter((glyph) => !unwanted.includes(glyph));

export const hasSizeOf = (maze: Maze, { width, height }: Pick<Grid, 'width' | 'height'>) =>
  width === maze.width && height === maze.height;

/** Whether a grid is in the exercise's format and has a path in it. This can be told without its maze. */
export const isSolved = (grid: Grid) => isExercise(grid) && among(grid.glyphs, '1').length > 0;

/** Counts how often each glyph occurs where the maze has a wall. */
function wallCounts({ cells, glyphs }: Grid, { walls }: Maze): Uint32Array {
  const counts = new Uint32Array(glyphs.length);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]] += walls[cell];
  return counts;
}

/** Returns the glyphs that occur only on the maze's start and end. */
function endGlyphs({ cells, glyphs }: Grid, { start, end }: Maze): Glyph[] {
  const onEnds = [...new Set([start, end])].map((cell) => glyphs[cells[cell]]);
  return onEnds.filter((glyph) => glyph.count === onEnds.filter((each) => each === glyph).length);
}

/**
 * Returns the symbols with which a grid writes this maze. Returns undefined if it shows another maze, which is so when
 * a glyph occurs both on walls and on open cells.
 */
export function symbolsOf(grid: Grid, maze: Maze): Symbols | undefined {
  if (!hasSizeOf(maze, grid)) return undefined;
  const counts = wallCounts(grid, maze);
  const walls = grid.glyphs.filter((glyph, index) => counts[index] === glyph.count);
  const open = grid.glyphs.filter((_, index) => counts[index] === 0);
  if (walls.length + open.length < grid.glyphs.length) return undefined;
  const path = isSolved(grid) ? among(open, '1') : [];
  const floor = without(open, [...endGlyphs(grid, maze), ...path]);
  return { walls: walls.map(({ symbol }) => symbol), floor: floor.map(({ symbol }) => symbol) };
}

/**
 * In a grid with both X and O, X is always the wall. Any other glyph is a wall if it mostly occurs on the maze's walls.
 */
function wallGlyphs(grid: Grid, maze: Maze): Glyph[] {
  const { glyphs } = grid;
  const counts = wallCounts(grid, maze);
  const most = Math.max(...counts);
  const main = most > 0 ? glyphs[counts.indexOf(most)] : undefined;
  const hasLetters = among(glyphs, 'Xx').length > 0 && among(glyphs, 'Oo').length > 0;
  if (!main || (hasLetters && 'XxOo01'.includes(main.symbol))) return among(glyphs, USUAL_WALLS);
  return glyphs.filter(
    (glyph, index) =>
      glyph === main ||
      (2 * counts[index] > glyph.count &&
        !EXERCISE_FLOOR.includes(glyph.symbol) &&
        glyph.symbol !== '1'),
  );
}

function cellsWith(flags: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let cell = flags.indexOf(1); cell >= 0; cell = flags.indexOf(1, cell + 1)) cells.push(cell);
  return cells;
}

function refuseTypo({ line, column, symbol }: Glyph): never {
  throw new Refusal(
    say('input.unknownCell', { line, column, text: excerpt(symbol), allowed: 'X O 1' }),
  );
}

/** Reads a grid of the maze's size as an answer to it. `own` are the symbols of the maze's file, if known. */
export function readDrawnAnswer(maze: Maze, grid: Grid, own?: Symbols): DrawnAnswer {
  const walls = wallGlyphs(grid, maze);
  const changed = cellsWith(cellsOf(grid, walls).map((wall, cell) => wall ^ maze.walls[cell]));
  const open = without(grid.glyphs, walls);
  const ends = among(
    open,
    endGlyphs(grid, maze).map(({ symbol }) => symbol),
  );
  const ownFloor = own && among(walls, own.walls).length > 0 ? among(open, own.floor) : [];

  function drawnWith(path: Glyph[], floor: Glyph[]): DrawnAnswer {
    const marks = cellsOf(grid, [...path, ...without(ends, floor)]);
    const marked = cellsWith(marks);
    const pathFault = changed.length === 0 ? pathFaultOf(maze, marks, marked) : undefined;
    const symbols = without(path, ends)
      .map(({ symbol }) => symbol)
      .join(' ');
    // Marks on the two ends alone are a path only if the ends are neighbours.
    const isPath = path.length > 0 || (changed.length === 0 && !pathFault);
    return { marked: isPath ? marked : [], changed, pathFault, symbols };
  }

  const hasUsualWalls = among(walls, USUAL_WALLS).length === walls.length;
  const ones = among(without(open, ownFloor), '1');
  if (hasUsualWalls && ones.length > 0) {
    const floor = [...ownFloor, ...among(open, EXERCISE_FLOOR)];
    const path = [...ones, ...among(without(open, floor), PAIRED)];
    const typo = without(open, [...floor, ...path, ...ends]).at(0);
    if (typo) refuseTypo(typo);
    return { ...drawnWith(path, floor), symbols: undefined };
  }

  const usualFloor = isExercise(grid)
    ? among(open, 'Oo0')
    : USUAL_FLOORS.flatMap((symbol) => among(open, symbol)).slice(0, 1);
  const floor = ownFloor.length > 0 ? ownFloor : usualFloor;
  const others = without(open, [...floor, ...ends]).sort((a, b) => b.count - a.count);
  // Without a known floor, the commonest symbol is likely to be it.
  const likely = drawnWith(floor.length > 0 ? others : others.slice(1), floor);
  if (!likely.pathFault || (floor.length > 0 && others.length < 2)) return likely;
  // The other symbols may be the floor, or cells that the pupil's search has visited.
  for (const glyph of others.slice(0, MOST_TRIED)) {
    const drawing = drawnWith([glyph], floor);
    if (!drawing.pathFault) return drawing;
  }
  return likely;
}
