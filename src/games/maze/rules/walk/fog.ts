import { positionOf } from '../maze';
import type { Walk } from './rules';

/** How many cells the walker sees in each direction. The corners of that square stay hidden. */
const SIGHT = 3;

/** Returns 1 for each cell that has been within sight of the trail. It adds to `seen` in place, if that is given. */
export function seenThroughFog(
  { maze, trail }: Walk,
  seen: Uint8Array = new Uint8Array(maze.walls.length),
): Uint8Array {
  for (const cell of new Set(trail)) {
    const { x, y } = positionOf(maze, cell);
    for (let row = Math.max(0, y - SIGHT); row <= Math.min(maze.height - 1, y + SIGHT); row++) {
      const reach = SIGHT - Number(Math.abs(row - y) === SIGHT);
      seen.fill(
        1,
        row * maze.width + Math.max(0, x - reach),
        row * maze.width + Math.min(maze.width, x + reach + 1),
      );
    }
  }
  return seen;
}
