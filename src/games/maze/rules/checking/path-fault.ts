// Checks whether a set of marked cells forms one path from a maze's start to its end.
import { breadthFirst } from '../solving/breadth-first';
import { neighbour, DIRECTIONS, positionOf, type Cell, type Maze } from '../maze';

/** A path that touches itself can be followed in many orders. After this many tries it is left undecided. */
const MOST_TRIES = 2_000_000;

export type PathFault =
  { kind: 'noStart' | 'broken' | 'stray'; cell: Cell } | { kind: 'undecided' };

const around = (maze: Maze, cell: Cell, among: Uint8Array) =>
  DIRECTIONS.map((direction) => neighbour(maze, cell, direction)).filter(
    (next) => among[next] === 1,
  );

/** Returns the marked cells that are connected to the start, the nearest first. */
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

/** A path alternates between the two colours of a chessboard, so their counts rule out many sets at once. */
function isBalanced(maze: Maze, cells: Cell[]): boolean {
  const colourOf = (cell: Cell) =>
    (positionOf(maze, cell).x + positionOf(maze, cell).y) % 2 ? 1 : -1;
  const sum = cells.reduce((total, cell) => total + colourOf(cell), 0);
  return 2 * sum === colourOf(maze.start) + colourOf(maze.end);
}

/**
 * Searches by backtracking for a path that visits each of the `count` marked cells once. Returns undefined if it runs
 * out of tries.
 */
function hasHamiltonianPath(maze: Maze, marked: Uint8Array, count: number): boolean | undefined {
  const left = marked.slice();
  const exitsOf = (cell: Cell) => around(maze, cell, left).length;
  function enter(cell: Cell, taken: number) {
    left[cell] = 0;
    const open = around(maze, cell, left).filter(
      (next) => next !== maze.end || taken === count - 1,
    );
    // A neighbour with only one other exit must be entered now, or it can never be passed through.
    const forced = open.filter((next) => next !== maze.end && exitsOf(next) <= 1);
    const choices = forced.length > 1 ? [] : forced.length === 1 ? forced : open;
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

/** Returns undefined if the cells form one path. `marked` has 1 for each of `cells`, which are in reading order. */
export function pathFaultOf(maze: Maze, marked: Uint8Array, cells: Cell[]): PathFault | undefined {
  const { start, end } = maze;
  if (!marked[start]) return { kind: 'noStart', cell: start };
  const reached = reachedFrom(maze, marked);
  if (!reached.includes(end)) return { kind: 'broken', cell: reached[reached.length - 1] };
  const isDeadEnd = (cell: Cell) =>
    cell !== start && cell !== end && around(maze, cell, marked).length < 2;
  const isWhole =
    reached.length === cells.length && !cells.some(isDeadEnd) && isBalanced(maze, cells);
  const isOnePath =
    isWhole &&
    (start === end ? cells.length === 1 : hasHamiltonianPath(maze, marked, cells.length));
  if (isOnePath === undefined) return { kind: 'undecided' };
  if (isOnePath) return undefined;

  const needed = new Set(breadthFirst({ ...maze, walls: marked.map((mark) => 1 - mark) }));
  const joined = new Set(reached);
  const stray =
    cells.find((cell) => !joined.has(cell) || isDeadEnd(cell)) ??
    cells.find((cell) => !needed.has(cell));
  return { kind: 'stray', cell: stray ?? end };
}
