import type { Point } from '../../../core/geometry';
import type { Size } from '../../../core/limits';

/** A cell's index in reading order: row by row, from the top left. */
export type Cell = number;

export interface Maze extends Size {
  /** One byte for each cell, which is 1 for a wall. */
  walls: Uint8Array;
  start: Cell;
  end: Cell;
}

export const LARGEST_SIDE = { page: 2048, command: 8192, paper: 512 };

/** The directions are numbered in the order in which solvers break ties. */
export const DOWN = 0;
export const RIGHT = 1;
export const UP = 2;
export const LEFT = 3;
export const DIRECTIONS = [DOWN, RIGHT, UP, LEFT];

export const opposite = (direction: number) => (direction + 2) % 4;

export const cornerToCorner = ({ width, height }: Size, walls: Uint8Array): Maze => ({
  width,
  height,
  walls,
  start: 0,
  end: walls.length - 1,
});

export const runsCornerToCorner = ({ start, end, walls }: Maze) =>
  start === 0 && end === walls.length - 1;

export const positionOf = ({ width }: Size, cell: Cell): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

/** Writes a cell as "X,Y", which is how the command's flags take it. */
export const positionText = (size: Size, cell: Cell) =>
  Object.values(positionOf(size, cell)).join(',');

/** Returns the next cell in a direction, whether or not it is a wall. Returns -1 beyond the edge. */
export function neighbour({ width, height }: Size, cell: Cell, direction: number): Cell {
  if (direction === DOWN) return cell + width < width * height ? cell + width : -1;
  if (direction === UP) return cell >= width ? cell - width : -1;
  if (direction === RIGHT) return cell % width < width - 1 ? cell + 1 : -1;
  return cell % width > 0 ? cell - 1 : -1;
}

/** Returns the next cell in a direction if it is open, and otherwise -1. */
export function openNeighbour(maze: Maze, cell: Cell, direction: number): Cell {
  const next = neighbour(maze, cell, direction);
  return next >= 0 && !maze.walls[next] ? next : -1;
}

/** Returns the path from `start` to `end`. `cameBy` has each cell's direction of arrival in its two lowest bits. */
export function traceBack(width: number, cameBy: Uint8Array, start: Cell, end: Cell): Int32Array {
  const steps = [width, 1, -width, -1];
  let length = 1;
  for (let cell = end; cell !== start; cell -= steps[cameBy[cell] & 3]) length++;
  const path = new Int32Array(length);
  for (let cell = end; length > 0; cell -= steps[cameBy[cell] & 3]) path[--length] = cell;
  return path;
}
