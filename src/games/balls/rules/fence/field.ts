// The field of cells on which Fence is played, in the levels and in Endless.
import { clamp, length, range, type Box, type Point } from '../../../../core/geometry';
import type { World } from '../../../../physics/world';
import type { FenceEvent } from './events';

export interface Grid {
  columns: number;
  rows: number;
  /** The side of a cell, in the world's units. */
  cell: number;
}

/** What a cell can hold. A pen is claimed ground with a sleeping ball in it. */
export const FREE = 0;
export const CLAIMED = 1;
export const PEN = 2;
export const ROCK = 3;
export const PILLAR = 4;

/** Fence's only move: the cell in which a wall starts, and the direction in which it grows. */
export interface Wall {
  column: number;
  row: number;
  upright: boolean;
}

export interface GrowingWall extends Wall {
  /** How many cells each half has grown from the middle of the first cell. It is undefined once the half is built. */
  back?: number;
  forth?: number;
}

export interface Field {
  grid: Grid;
  world: World;
  /** What each cell holds. A step that changes a cell makes a new array, so that the scene can compare the two. */
  filled: Uint8Array;
  growing?: GrowingWall;
  lives: number;
  score: number;
  /** The steps of physics since the game began. */
  steps: number;
  events: FenceEvent[];
}

export const boundsOf = ({ columns, rows, cell }: Grid): Box => ({
  x: 0,
  y: 0,
  width: columns * cell,
  height: rows * cell,
});

export const cellAt = ({ columns, cell }: Grid, { x, y }: Point) =>
  Math.floor(y / cell) * columns + Math.floor(x / cell);

export const cellBox = ({ columns, cell }: Grid, index: number): Box => ({
  x: (index % columns) * cell,
  y: Math.floor(index / columns) * cell,
  width: cell,
  height: cell,
});

/** The world's discs without the pillars, which are discs of infinite mass. */
export const ballsIn = ({ world }: Field) =>
  range(world.count).filter((disc) => world.mass(disc) < Infinity);

/** Rock and pillars cannot be claimed, and so do not count. */
export function percentFilled({ filled }: Field): number {
  let claimed = 0;
  let ground = 0;
  for (const cell of filled) {
    if (cell < ROCK) ground++;
    if (cell === CLAIMED || cell === PEN) claimed++;
  }
  return Math.floor((100 * claimed) / ground);
}

/** A cell outside the grid is not free. */
export const isFree = ({ grid: { columns, rows }, filled }: Field, column: number, row: number) =>
  column >= 0 &&
  row >= 0 &&
  column < columns &&
  row < rows &&
  filled[row * columns + column] === FREE;

export const distanceToBox = ({ x, y, width, height }: Box, at: Point) =>
  length(at.x - clamp(at.x, x, x + width), at.y - clamp(at.y, y, y + height));
