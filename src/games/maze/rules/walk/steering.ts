// Turns a key or a finger's position into the cells of a move.
import { DIRECTIONS, openNeighbour, opposite, positionOf, type Cell, type Maze } from '../maze';
import { breadthFirst } from '../solving/breadth-first';

/** The walker follows a finger that is at most this many cells away. */
const LONGEST_DRAG = 6;
/** It may take this many more steps than the distance, which is enough to go round one corner. */
const LONGEST_DETOUR = 2;

/** The directions in which the next cell is open. */
export const exitsOf = (maze: Maze, cell: Cell) =>
  DIRECTIONS.filter((direction) => openNeighbour(maze, cell, direction) >= 0);

/** Follows a corridor round its bends, up to the next junction, a dead end or the maze's end. */
export function glide(maze: Maze, from: Cell, direction: number): Cell[] {
  const cells: Cell[] = [];
  let heading = direction;
  for (
    let cell = openNeighbour(maze, from, heading);
    cell >= 0;
    cell = openNeighbour(maze, cell, heading)
  ) {
    cells.push(cell);
    const back = opposite(heading);
    const onward = exitsOf(maze, cell).filter((exit) => exit !== back);
    if (onward.length !== 1 || cell === maze.end || cell === from) break;
    heading = onward[0];
  }
  return cells;
}

/** The cells up to a finger that drags the walker. There are none if the finger is far ahead, or behind a wall. */
export function stepsTo(maze: Maze, from: Cell, to: Cell): Cell[] {
  const walker = positionOf(maze, from);
  const finger = positionOf(maze, to);
  const distance = Math.abs(walker.x - finger.x) + Math.abs(walker.y - finger.y);
  if (distance > LONGEST_DRAG) return [];
  const steps = [...(breadthFirst({ ...maze, start: from, end: to })?.subarray(1) ?? [])];
  if (steps.length > distance + LONGEST_DETOUR) return [];
  return steps.includes(maze.end) ? steps.slice(0, steps.indexOf(maze.end) + 1) : steps;
}
