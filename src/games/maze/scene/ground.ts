import type { Generation } from '../rules/generating/generate';
import { neighbour, type Cell, type Maze } from '../rules/maze';
import type { Trace } from '../rules/solving/trace';
import { TILE } from './tiles';

/** Gives the tile that a cell shows. Every wall is `TILE.wall` here, and `joinedTile` picks its shape. */
export type Ground = (cell: Cell) => number;

export function plainGround({ walls }: Maze): Ground {
  return (cell) => (walls[cell] ? TILE.wall : TILE.open);
}

export function searchGround(
  { walls }: Maze,
  { seenAt, visitedAt, shades }: Trace,
  step: number,
  waiting?: Set<Cell>,
): Ground {
  return (cell) => {
    if (walls[cell]) return TILE.wall;
    if (visitedAt[cell] !== 0 && visitedAt[cell] <= step) return TILE.visited + shades[cell];
    return (waiting?.has(cell) ?? (seenAt[cell] !== 0 && seenAt[cell] <= step))
      ? TILE.frontier
      : TILE.open;
  };
}

/** Returns a cell's tile. A wall is shaped to join the walls beside it and the maze's edge. */
export function joinedTile(maze: Maze, ground: Ground, cell: Cell): number {
  const tile = ground(cell);
  if (tile !== TILE.wall) return tile;
  let sides = 0;
  for (let direction = 0; direction < 4; direction++) {
    const next = neighbour(maze, cell, direction);
    if (next < 0 || ground(next) === TILE.wall) sides |= 1 << direction;
  }
  return TILE.wall + sides;
}

/** Returns the tile for one cell of a path, shaped to join the cells before and after it. */
export function pathTile(maze: Maze, path: ArrayLike<Cell>, index: number): number {
  let sides = 0;
  for (let direction = 0; direction < 4; direction++) {
    const next = neighbour(maze, path[index], direction);
    if (next === path[index - 1] || next === path[index + 1]) sides |= 1 << direction;
  }
  return TILE.path + sides;
}

/** The cells that changed last stand out, so that the eye can follow the work. */
export function generationGround(
  { maze: { walls }, changedAt, startsSolid, changes }: Generation,
  step: number,
): Ground {
  const lately = step < changes ? step - Math.max(3, changes / 100) : Infinity;
  return (cell) => {
    const at = changedAt?.[cell] ?? 0;
    if (at > lately && at <= step) return TILE.frontier;
    return (at > step ? startsSolid : walls[cell]) ? TILE.wall : TILE.open;
  };
}
