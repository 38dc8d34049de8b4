import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { defineFormat, unchanged } from '../../../storage/format';
import { count, integerIn, limit, numberIn, requireFit } from '../../../core/limits';
import { byKey } from '../../../storage/merge';
import { GENERATORS, SMALLEST_SIDE } from './generating/generate';
import { LARGEST_SIDE, type Maze } from './maze';
import { SMALLEST_MATRIX } from './generating/random-matrix';
import { SOLVER_NAMES } from './solving/solvers';
import type { Walk } from './walk/walk';

export const MATRIX_SIDE = { min: SMALLEST_MATRIX, max: LARGEST_SIDE.page };

const side = v.pipe(count, v.minValue(1));

const mazeSchema = v.pipe(
  v.object({ width: side, height: side, walls: v.string(), start: count, end: count }),
  limit((maze) => requireFit(maze, LARGEST_SIDE.page)),
  v.check(({ width, height, start, end }) => Math.max(start, end) < width * height),
  v.transform((maze): Maze => ({
    ...maze,
    walls: unpackBits(maze.walls, maze.width * maze.height),
  })),
);

const plainMaze = ({ width, height, walls, start, end }: Maze) => ({
  width,
  height,
  walls: packBits(walls),
  start,
  end,
});

export { progressFormat, tripFormat } from './journey/formats';

export const mazeFormat = defineFormat({ name: 'maze', schema: mazeSchema, plain: plainMaze });

export const classicSetupFormat = defineFormat({
  name: 'maze-classic-setup',
  schema: v.object({
    width: integerIn(MATRIX_SIDE),
    height: integerIn(MATRIX_SIDE),
    pureChance: v.boolean(),
    letters: v.boolean(),
  }),
});

export const playbackFormat = defineFormat({
  name: 'maze-playback',
  schema: v.object({
    position: numberIn({ min: 0, max: 1 }),
    speed: numberIn({ min: 0.01, max: 100 }),
    paused: v.boolean(),
  }),
});

export const SIDE = { min: SMALLEST_SIDE, max: LARGEST_SIDE.page };
export const LOOPS = { min: 0, max: 50 };
export const DENSITY = { min: 0, max: 70 };
export const MOST_RACERS = 4;

const olderWalk = v.object({
  kind: v.optional(v.string()),
  level: integerIn({ min: 1, max: 1_000_000 }),
});

/** The level that versions 1 and 2 stored with a walk, if it was a level's. */
export function olderLevel({ maze }: Walk, data: unknown): number | undefined {
  const walk = v.safeParse(olderWalk, data);
  if (!walk.success) return undefined;
  const { kind, level } = walk.output;
  // Version 1 did not name the kind. Its daily maze was a square level 7, which few screens ask for.
  const isLevel = kind ? kind === 'level' : level !== 7 || maze.width !== maze.height;
  return isLevel ? level : undefined;
}

/** Version 3 did not note when each step was made. */
const atEvenPace = v.pipe(
  v.looseObject({ trail: v.array(count), time: count }),
  v.transform((walk) => ({
    ...walk,
    times: walk.trail.map((_, step) =>
      Math.round((walk.time * step) / Math.max(1, walk.trail.length - 1)),
    ),
  })),
);

export const walkFormat = defineFormat<Walk>({
  name: 'maze-walk',
  schema: v.pipe(
    v.object({
      maze: mazeSchema,
      trail: v.pipe(v.array(count), v.minLength(1)),
      times: v.array(count),
      time: count,
      isFogged: v.optional(v.boolean()),
    }),
    v.check(({ maze, trail }) => trail.every((cell) => maze.walls[cell] === 0)),
  ),
  plain: (walk) => ({ ...walk, maze: plainMaze(walk.maze) }),
  // Version 3 leaves the level and the help to the attempt.
  upgrades: [unchanged, unchanged, (walk) => v.parse(atEvenPace, walk), unchanged],
});

/** By level: the best time, and the fewest steps beyond the shortest way. */
export const walkRecordsFormat = defineFormat<
  Partial<Record<string, { time: number; detour: number }>>
>({
  name: 'maze-walk-records',
  merge: byKey((mine, theirs) => ({
    time: Math.min(mine.time, theirs.time),
    detour: Math.min(mine.detour, theirs.detour),
  })),
  schema: v.record(v.string(), v.object({ time: count, detour: count })),
});

export const setupFormat = defineFormat({
  name: 'maze-setup',
  schema: v.object({
    fog: v.boolean(),
    solvers: v.pipe(v.array(v.picklist(SOLVER_NAMES)), v.minLength(1), v.maxLength(MOST_RACERS)),
    recipe: v.object({
      width: integerIn(SIDE),
      height: integerIn(SIDE),
      generator: v.picklist(GENERATORS),
      seed: v.string(),
      loops: integerIn(LOOPS),
      density: integerIn(DENSITY),
    }),
  }),
});
