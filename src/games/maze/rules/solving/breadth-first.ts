import { DOWN, LEFT, RIGHT, traceBack, UP, type Maze } from '../maze';
import { directPath } from './direct-path';
import type { Tracer } from './trace';

/** This is added to a direction in `cameBy`, so that a reached cell is never 0. */
const REACHED = 4;

/**
 * Returns a shortest path, or undefined if there is none. Among equally short paths it takes, at every cell from the
 * start, the first of down, right, up and left that stays on a shortest path.
 */
export function breadthFirst(maze: Maze, tracer?: Tracer): Int32Array | undefined {
  if (maze.walls[maze.start] || maze.walls[maze.end]) return undefined;
  // Among scattered walls there is often a path with no detour, which is found without flooding the whole maze.
  // A search that somebody watches must be the real flood.
  return (tracer ? undefined : directPath(maze)) ?? flood(maze, tracer);
}

function flood({ width, walls, start, end }: Maze, tracer?: Tracer): Int32Array | undefined {
  const cells = walls.length;
  // Walls count as reached, so that one test decides whether to enter a cell.
  const cameBy = walls.slice();
  // The frontier is a thin line, so the queue is a small ring buffer that stays in the cache and grows on demand.
  let ring = new Int32Array(1024);
  let mask = ring.length - 1;
  let head = 0;
  let tail = 1;
  ring[0] = start;
  cameBy[start] = REACHED;
  tracer?.see(start);
  while (head < tail) {
    const cell = ring[head++ & mask];
    tracer?.visit(cell);
    if (cell === end) return traceBack(width, cameBy, start, end);
    if (tail - head + 4 > mask) {
      const larger = new Int32Array(2 * ring.length);
      larger.set(ring);
      larger.set(ring, ring.length);
      ring = larger;
      mask = larger.length - 1;
    }
    const first = tail;
    const x = cell % width;
    if (cell + width < cells && cameBy[cell + width] === 0)
      cameBy[(ring[tail++ & mask] = cell + width)] = REACHED + DOWN;
    if (x + 1 < width && cameBy[cell + 1] === 0)
      cameBy[(ring[tail++ & mask] = cell + 1)] = REACHED + RIGHT;
    if (cell >= width && cameBy[cell - width] === 0)
      cameBy[(ring[tail++ & mask] = cell - width)] = REACHED + UP;
    if (x > 0 && cameBy[cell - 1] === 0) cameBy[(ring[tail++ & mask] = cell - 1)] = REACHED + LEFT;
    if (tracer) for (let index = first; index < tail; index++) tracer.see(ring[index & mask], cell);
  }
  return undefined;
}
