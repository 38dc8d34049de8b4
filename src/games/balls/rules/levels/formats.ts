import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';
import { count, integerIn, numberIn } from '../../../../core/limits';
import { byKey } from '../../../../storage/merge';
import { plainWorld } from '../../../../physics/stored';
import { range } from '../../../../core/geometry';
import { yardSchemas } from '../fence/yard-schema';
import { BREEDS } from './cast';
import { GRID, LEVELS } from './levels';
import type { Round } from './round';

const { world, growing, log } = yardSchemas(GRID);
const place = numberIn({ min: 0, max: GRID.columns * GRID.cell });

const fields = {
  number: integerIn({ min: 1, max: LEVELS.length }),
  world: v.pipe(
    world,
    v.check((each) => range(each.count).every((disc) => each.tag(disc) < BREEDS.length)),
  ),
  filled: v.pipe(
    v.string(),
    v.regex(/^[0-4]+$/),
    v.length(GRID.columns * GRID.rows),
    v.transform((digits) => Uint8Array.from(digits, Number)),
  ),
  growing,
  log: v.optional(v.object(log)),
  penned: v.array(
    v.object({ x: place, y: place, breed: integerIn({ min: 0, max: BREEDS.length - 1 }) }),
  ),
  taken: v.array(count),
  lives: integerIn({ min: 0, max: 9 }),
  score: count,
  broken: count,
  peak: integerIn({ min: 0, max: 100 }),
  slowFor: count,
  chewsFor: count,
  swiftWalls: count,
};

export const roundFormat = defineFormat<Round>({
  name: 'balls-level',
  schema: v.pipe(
    v.object(fields),
    v.transform((round) => ({ ...round, grid: GRID, happenings: [] })),
  ),
  // In one order, so that a round is the same text before and after it was stored.
  plain: (round) => ({
    ...Object.fromEntries(Object.keys(fields).map((name) => [name, round[name as keyof Round]])),
    world: plainWorld(round.world),
    filled: round.filled.join(''),
  }),
});

/** A level's most stars and highest score. They may be from different tries. */
interface Best {
  stars: number;
  score: number;
}

/** By the level's number. */
export type Progress = Partial<Record<string, Best>>;

export const joinProgress = byKey((mine: Best, theirs) => ({
  stars: Math.max(mine.stars, theirs.stars),
  score: Math.max(mine.score, theirs.score),
}));

export const progressFormat = defineFormat<Progress>({
  name: 'balls-level-progress',
  merge: joinProgress,
  schema: v.record(v.string(), v.object({ stars: integerIn({ min: 1, max: 3 }), score: count })),
});
