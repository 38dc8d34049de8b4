// Whether a set of marked cells is one way from a maze's start to its end.
import { breadthFirst } from '../solving/breadth-first';
import { beside, placeOf, type Cell, type Maze } from '../maze';

/** A way that touches itself can be threaded in many orders. After so many tries it is left undecided. */
const MOST_TRIES = 2_000_000;

export type Flaw = { kind: 'noStart' | 'broken' | 'stray'; cell: Cell } | { kind: 'undecided' };

const around = (maze: Maze, cell: Cell, among: Uint8Array) =>
  [0, 1, 2, 3]
    .map((direction) => beside(maze, cell, direction))
    .filter((next) => among[next] === 1);

/** The marked cells that the start is joined to, the nearest first. */
function reachedFrom(maze: Maze, marked: Uint8Array): Cell[] {
  const reached = [maze.start];
  const left = marked.slice();
  left[maze.start] = 0;
  for (const cell of reached)
    for (const next of around(maze, cell, left)) {
      left[next] = 0;
      reached.push(next);
    }
  return reached;
}

/** A way steps between the two colours of a chessboard in turn. */
function isBalanced(maze: Maze, cells: Cell[]): boolean {
  const colourOf = (cell: Cell) => ((placeOf(maze, cell).x + placeOf(maze, cell).y) % 2 ? 1 : -1);
  const sum = cells.reduce((total, cell) => total + colourOf(cell), 0);
  return 2 * sum === colourOf(maze.start) + colourOf(maze.end);
}

/** Looks for an order that takes every one of `count` marked cells once. Returns undefined if it runs out of tries. */
function canThread(maze: Maze, marked: Uint8Array, count: number): boolean | undefined {
  const left = marked.slice();
  const exitsOf = (cell: Cell) => around(maze, cell, left).length;
  function enter(cell: Cell, taken: number) {
    left[cell] = 0;
    const open = around(maze, cell, left).filter(
      (next) => next !== maze.end || taken === count - 1,
    );
    // A cell with one other way out has to be taken now or never.
    const urgent = open.filter((next) => next !== maze.end && exitsOf(next) <= 1);
    const choices = urgent.length > 1 ? [] : urgent.length === 1 ? urgent : open;
    return { cell, choices: choices.sort((a, b) => exitsOf(b) - exitsOf(a)) };
  }
  const trail = [enter(maze.start, 1)];
  for (let tries = 0; trail.length > 0 && trail.length < count; tries++) {
    if (tries === MOST_TRIES + count) return undefined;
    const last = trail[trail.length - 1];
    const next = last.choices.pop();
    if (next !== undefined) trail.push(enter(next, trail.length + 1));
    else left[(trail.pop() ?? last).cell] = 1;
  }
  return trail.length > 0;
}

/** `marked` has 1 for each of `cells`, which are in reading order. */
export function flawOf(maze: Maze, marked: Uint8Array, cells: Cell[]): Flaw | undefined {
  const { start, end } = maze;
  if (!marked[start]) return { kind: 'noStart', cell: start };
  const reached = reachedFrom(maze, marked);
  if (!reached.includes(end)) return { kind: 'broken', cell: reached[reached.length - 1] };
  const isTip = (cell: Cell) =>
    cell !== start && cell !== end && around(maze, cell, marked).length < 2;
  const isWhole = reached.length === cells.length && !cells.some(isTip) && isBalanced(maze, cells);
  const isOneWay =
    isWhole && (start === end ? cells.length === 1 : canThread(maze, marked, cells.length));
  if (isOneWay === undefined) return { kind: 'undecided' };
  if (isOneWay) return undefined;

  const needed = new Set(breadthFirst({ ...maze, walls: marked.map((mark) => 1 - mark) }));
  const joined = new Set(reached);
  const stray =
    cells.find((cell) => !joined.has(cell) || isTip(cell)) ??
    cells.find((cell) => !needed.has(cell));
  return { kind: 'stray', cell: stray ?? end };
}
