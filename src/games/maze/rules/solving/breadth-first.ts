import { DOWN, LEFT, RIGHT, traceBack, UP, type Maze } from '../maze';
import type { Tracer } from './trace';

/** Added to a direction, so that a reached cell is never 0. */
const REACHED = 4;

/**
 * A shortest way, or nothing. Trying down, right, up and left in that order makes it the way that
 * takes the first of those that stays on a shortest way, at every cell from the start.
 */
export function breadthFirst(
  { width, walls, start, end }: Maze,
  tracer?: Tracer,
): Int32Array | undefined {
  if (walls[start] || walls[end]) return undefined;
  const cells = walls.length;
  // Walls count as reached, so that one look decides whether to enter a cell.
  const cameBy = walls.slice();
  // The frontier is a thin line, so a small ring that grows on demand stays in the cache.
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
