import type { Making } from '../rules/generating/generate';
import { beside, type Cell, type Maze } from '../rules/maze';
import type { Trace } from '../rules/solving/trace';
import { TILE } from './tiles';

/** Which tile each cell shows. A wall is `TILE.wall` here, and gets its corners when it is drawn. */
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

/** A wall joins the walls beside it and the maze's edge. */
export function joinedTile(maze: Maze, ground: Ground, cell: Cell): number {
  const tile = ground(cell);
  if (tile !== TILE.wall) return tile;
  let sides = 0;
  for (let direction = 0; direction < 4; direction++) {
    const next = beside(maze, cell, direction);
    if (next < 0 || ground(next) === TILE.wall) sides |= 1 << direction;
  }
  return TILE.wall + sides;
}

/** The tile of a way's cell, joined to the cells before and after it. */
export function wayTile(maze: Maze, way: ArrayLike<Cell>, index: number): number {
  let sides = 0;
  for (let direction = 0; direction < 4; direction++) {
    const next = beside(maze, way[index], direction);
    if (next === way[index - 1] || next === way[index + 1]) sides |= 1 << direction;
  }
  return TILE.way + sides;
}

/** The cells that changed last stand out, so that the eye can follow the work. */
export function makingGround(
  { maze: { walls }, changedAt, startsSolid, changes }: Making,
  step: number,
): Ground {
  const lately = step < changes ? step - Math.max(3, changes / 100) : Infinity;
  return (cell) => {
    const at = changedAt?.[cell] ?? 0;
    if (at > lately && at <= step) return TILE.frontier;
    return (at > step ? startsSolid : walls[cell]) ? TILE.wall : TILE.open;
  };
}
