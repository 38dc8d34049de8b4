import type { Point } from '../../../core/geometry';
import { withItem } from '../../../core/lists';
import type { Cell, Maze } from './maze';

/** Paints or erases a line of cells, with no diagonal gaps. `wall` is 1 to paint and 0 to erase. The ends stay open. */
export function withStroke(maze: Maze, from: Point, to: Point, wall: number): Maze {
  const walls = maze.walls.slice();
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  for (let right = 0, below = 0; right + below <= across + down;) {
    const cell =
      (from.y + below * Math.sign(to.y - from.y)) * maze.width +
      from.x +
      right * Math.sign(to.x - from.x);
    walls[cell] = cell === maze.start || cell === maze.end ? 0 : wall;
    if ((right + 0.5) * down < (below + 0.5) * across) right++;
    else below++;
  }
  return { ...maze, walls };
}

/** Moves the start or the end, and opens the wall there. One end cannot be put on the other. */
export function withEnd(maze: Maze, which: 'start' | 'end', cell: Cell): Maze {
  if (cell === maze.start || cell === maze.end) return maze;
  return { ...maze, [which]: cell, walls: withItem(maze.walls, cell, 0) };
}
