import { DIRECTIONS, positionOf, type Maze } from '../maze';

/**
 * Returns a path whose every step comes nearer to the end, or undefined if there is none. No path can be shorter. It
 * searches depth first in the order of `DIRECTIONS`, so it finds the same path as a breadth-first search would.
 */
export function directPath(maze: Maze): Int32Array | undefined {
  const { width, walls, start, end } = maze;
  if (start === end) return Int32Array.of(start);
  const from = positionOf(maze, start);
  const to = positionOf(maze, end);
  const steps = [width, 1, -width, -1];
  const needed = [to.y - from.y, to.x - from.x, from.y - to.y, from.x - to.x];
  const [first, second = first] = DIRECTIONS.filter((direction) => needed[direction] > 0);

  const firstStep = steps[first];
  const secondStep = steps[second];
  let firstsLeft = needed[first];
  let secondsLeft = second === first ? 0 : needed[second];
  const path = new Int32Array(firstsLeft + secondsLeft + 1);
  const isDeadEnd = new Uint8Array(walls.length);
  const isOpen = (cell: number) => (walls[cell] | isDeadEnd[cell]) === 0;
  path[0] = start;
  for (let last = 0; last < path.length - 1;) {
    const cell = path[last];
    if (firstsLeft > 0 && isOpen(cell + firstStep)) {
      path[++last] = cell + firstStep;
      firstsLeft--;
    } else if (secondsLeft > 0 && isOpen(cell + secondStep)) {
      path[++last] = cell + secondStep;
      secondsLeft--;
    } else {
      if (last === 0) return undefined;
      isDeadEnd[cell] = 1;
      if (cell - path[--last] === firstStep) firstsLeft++;
      else secondsLeft++;
    }
  }
  return path;
}
