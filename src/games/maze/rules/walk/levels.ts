// The mazes of Endless: one for each level and seed, one for each day, and those that a player brings.
import { clamp } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { noPathText } from '../solving/no-path';
import { generate } from '../generating/generate';
import type { Maze } from '../maze';
import { breadthFirst } from '../solving/breadth-first';
import { LARGEST_WALKED_SIDE } from './rules';

const GENERATORS = ['wilson', 'backtracker', 'kruskal', 'eller', 'prim'] as const;
/** Levels stop growing at the area of a square with this side. */
const LARGEST_LEVEL_SIDE = 101;
const DAILY_LEVEL = 7;
/** The daily maze is the same on every screen, and has the shape of an upright phone. */
const DAILY_ASPECT = 0.6;

const nearestOdd = (cells: number) => 2 * Math.floor(cells / 2) + 1;

/** `aspect` is the screen's width over its height. Later levels have a few loops, so that following a wall can fail. */
export function levelMaze(level: number, aspect: number, seed: string): Maze {
  const side = Math.min(LARGEST_LEVEL_SIDE, 8 + 3 * level);
  const stretch = Math.sqrt(clamp(aspect, 0.55, 1.8));
  return generate({
    width: nearestOdd(side * stretch),
    height: nearestOdd(side / stretch),
    seed,
    generator: GENERATORS[(level - 1) % GENERATORS.length],
    loops: level > 5 ? 3 : 0,
    density: 0,
  }).maze;
}

export const dailyMaze = (day: string) => levelMaze(DAILY_LEVEL, DAILY_ASPECT, day);

/** Throws a `Refusal` for a maze that is too large to walk, or that has no path. */
export function requireWalkable(maze: Maze): Maze {
  if (Math.max(maze.width, maze.height) > LARGEST_WALKED_SIDE)
    throw new Refusal(say('maze.tooLargeToWalk', { limit: LARGEST_WALKED_SIDE }));
  if (!breadthFirst(maze)) throw new Refusal(noPathText(maze));
  return maze;
}
