import type { Size } from '../../../../core/limits';
import type { Random } from '../../../../core/random';
import { neighbour, cornerToCorner, traceBack, type Maze } from '../maze';

export const SMALLEST_MATRIX = 10;
export const WALL_FRACTION = 0.35;

/** Makes each cell a wall by chance. The result may have no path. */
export function chanceMatrix(size: Size, random: Random, wallFraction = WALL_FRACTION): Maze {
  const walls = new Uint8Array(size.width * size.height);
  const threshold = wallFraction * 0x10000;
  for (let cell = 0; cell < walls.length; cell++)
    walls[cell] = Number(random.below(0x10000) < threshold);
  return cornerToCorner(size, walls);
}

/**
 * Finds the path that crosses the fewest walls. It floods all open cells before it breaks each further layer of wall.
 */
export function pathThroughFewestWalls(maze: Maze): Int32Array {
  const { walls, start, end } = maze;
  const cameBy = new Uint8Array(walls.length);
  const queue = new Int32Array(walls.length);
  let head = 0;
  let tail = 1;
  let broken: number[] = [];
  queue[0] = start;
  cameBy[start] = 4;
  while (cameBy[end] === 0) {
    if (head === tail) {
      for (const wall of broken) queue[tail++] = wall;
      broken = [];
    }
    const cell = queue[head++];
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(maze, cell, direction);
      if (next < 0 || cameBy[next] !== 0) continue;
      cameBy[next] = 4 + direction;
      if (walls[next]) broken.push(next);
      else queue[tail++] = next;
    }
  }
  return traceBack(maze.width, cameBy, start, end);
}

/** Makes a random matrix, and then opens the fewest walls that give it a path. */
export function solvableMatrix(size: Size, random: Random, wallFraction = WALL_FRACTION): Maze {
  const maze = chanceMatrix(size, random, wallFraction);
  for (const cell of pathThroughFewestWalls(maze)) maze.walls[cell] = 0;
  return maze;
}
