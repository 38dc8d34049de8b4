import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, integerIn, listOfAtMost, numberIn, requireAtMost } from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import { coverOf, plainWorld, worldSchema } from '../../../../physics/stored';
import { defineFormat } from '../../../../storage/format';
import {
  experimentUpgrades,
  migratePlayground,
  playgroundUpgrades,
} from '../../../../storage/migrations/balls-playground';
import { packReadings, readingsSchema } from '../labs/readings';
import { HitTests, MOST_OVERLAPS } from './hit-tests';
import { ballsOf } from './measures';
import {
  DIALS,
  EXPERIMENTS,
  MOST_BALLS,
  MOST_PEGS,
  MOST_WALLS,
  type Playground,
} from './playground';
import { LONGEST_RECIPE, type Dial } from './recipe';

function requireDiscCounts(balls: number, pegs: number): void {
  requireAtMost(balls, MOST_BALLS, say('balls.limit.balls'));
  requireAtMost(pegs, MOST_PEGS, say('balls.pegs'));
}

const dialChange = v.pipe(
  v.tuple([v.picklist(Object.keys(DIALS) as Dial[]), v.number()]),
  v.check(([dial, value]) =>
    v.is(dial === 'count' ? integerIn(DIALS.count) : numberIn(DIALS[dial]), value),
  ),
);

const recipe = v.object({
  aspect: numberIn({ min: 0.001, max: 10_000 }),
  seed: v.number(),
  dials: listOfAtMost(LONGEST_RECIPE, say('balls.limit.sliders'), dialChange),
});

const hitCounts = v.object({
  boxHits: count,
  circleHits: count,
  // Only this many pairs are followed. The rest of a longer list is dropped before its items are checked.
  meetings: v.pipe(
    v.custom<unknown[]>(Array.isArray),
    v.transform((pairs) => pairs.slice(0, MOST_OVERLAPS)),
    v.array(v.tuple([count, v.boolean()])),
  ),
});
const NO_HITS = { boxHits: 0, circleHits: 0, meetings: [] };

export const playgroundFormat = defineFormat<Playground>({
  name: 'balls-playground',
  upgrades: playgroundUpgrades,
  schema: v.pipe(
    v.object({
      world: worldSchema((balls, pegs, walls) => {
        // A stored playground only has to keep to the sum of the two limits. `readPlayground` checks each for a file.
        if (balls + pegs > MOST_BALLS + MOST_PEGS) requireDiscCounts(balls, pegs);
        requireAtMost(walls, MOST_WALLS, say('balls.limit.walls'));
      }),
      experiment: v.picklist(EXPERIMENTS),
      size: numberIn(DIALS.size),
      speed: numberIn(DIALS.speed),
      steps: count,
      toPour: count,
      random: randomSchema,
      energies: readingsSchema(3),
      recipe: v.optional(recipe),
      hitTests: v.optional(hitCounts, NO_HITS),
    }),
    v.transform(({ hitTests, ...rest }): Playground => ({
      ...rest,
      hitTests: rest.experiment === 'boxes' ? HitTests.restored(rest.world, hitTests) : undefined,
    })),
    v.transform(migratePlayground),
    v.check(({ world }) => coverOf(world) <= 1),
  ),
  plain: (playground) => ({
    ...playground,
    world: plainWorld(playground.world),
    energies: packReadings(playground.energies),
  }),
});

/** Reads a playground from a file or a link. */
export function readPlayground(text: string): Playground {
  const playground = playgroundFormat.decode(text);
  const balls = ballsOf(playground.world).length;
  requireDiscCounts(balls, playground.world.count - balls);
  return playground;
}

const appearance = {
  look: v.picklist(['pictures', 'kind', 'speed']),
  trails: v.boolean(),
  arrows: v.boolean(),
};

/** What a link holds: either the text of a playground or an experiment with its recipe, and how to show it. */
export const experimentFormat = defineFormat({
  name: 'balls-experiment',
  upgrades: experimentUpgrades,
  schema: v.object({
    playground: v.union([
      v.string(),
      v.object({ experiment: v.picklist(EXPERIMENTS), recipe: v.optional(recipe) }),
    ]),
    ...appearance,
    slow: v.optional(v.boolean(), false),
  }),
});

export const viewFormat = defineFormat({
  name: 'balls-view',
  schema: v.object({ ...appearance, slow: v.boolean(), paused: v.boolean() }),
});
