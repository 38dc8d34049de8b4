import type { Point } from '../../../core/geometry';
import type { Size } from '../../../core/limits';

/** A cell's place in reading order. */
export type Cell = number;

export interface Maze extends Size {
  /** 1 for a wall. */
  walls: Uint8Array;
  start: Cell;
  end: Cell;
}

export const LARGEST_SIDE = { page: 2048, command: 8192, paper: 512 };

/** In the order in which ties are broken. */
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

export const placeOf = ({ width }: Size, cell: Cell): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

/** "X,Y", as the command's flags take it. */
export const placeText = (size: Size, cell: Cell) => Object.values(placeOf(size, cell)).join(',');

/** The next cell in a direction, wall or not, or -1 past the edge. */
export function beside({ width, height }: Size, cell: Cell, direction: number): Cell {
  if (direction === DOWN) return cell + width < width * height ? cell + width : -1;
  if (direction === UP) return cell >= width ? cell - width : -1;
  if (direction === RIGHT) return cell % width < width - 1 ? cell + 1 : -1;
  return cell % width > 0 ? cell - 1 : -1;
}

/** The next cell in a direction if it is open, else -1. */
export function openBeside(maze: Maze, cell: Cell, direction: number): Cell {
  const next = beside(maze, cell, direction);
  return next >= 0 && !maze.walls[next] ? next : -1;
}

/** Follows `cameBy`, each cell's direction of arrival, back from `end`. The way runs from `start`. */
export function traceBack(width: number, cameBy: Uint8Array, start: Cell, end: Cell): Int32Array {
  const steps = [width, 1, -width, -1];
  let length = 1;
  for (let cell = end; cell !== start; cell -= steps[cameBy[cell] & 3]) length++;
  const path = new Int32Array(length);
  for (let cell = end; length > 0; cell -= steps[cameBy[cell] & 3]) path[--length] = cell;
  return path;
}
