import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { defineFormat, unchanged } from '../../../storage/format';
import { count, integerIn, listOfAtMost, numberIn, requireAtMost } from '../../../core/limits';
import { holdsAll, union } from '../../../storage/merge';
import { say } from '../../../core/language/phrase';
import { randomSchema } from '../../../core/random';
import { coverOf, plainWorld, worldSchema } from '../../../physics/stored';
import { BALL_COUNT, BALL_SIDE, SPEED } from './classic/classic';
import { DAILY_LEVEL, FIELD, type Fence } from './fence/fence';
import { HitTests } from './playground/hit-tests';
import { yardSchemas } from './fence/yard-schema';
import { ballsOf } from './playground/measures';
import { packReadings, readingsSchema } from './playground/readings';
import {
  DIALS,
  EXPERIMENTS,
  MOST_BALLS,
  MOST_PEGS,
  MOST_WALLS,
  resize,
  type Playground,
} from './playground/playground';
import { LONGEST_RECIPE, type Dial } from './playground/recipe';

export const MOST_PICTURES = 12;

const place = numberIn({ min: 0, max: 2000 });
const courtSide = numberIn({ min: 300, max: 2000 });
const side = numberIn({ min: 1, max: BALL_SIDE });
const direction = numberIn({ min: -1, max: 1 });

const ball = v.object({
  x: place,
  y: place,
  width: side,
  height: side,
  dx: direction,
  dy: direction,
  picture: v.string(),
});

export const courtFormat = defineFormat({
  name: 'balls-classic',
  schema: v.object({
    width: courtSide,
    height: courtSide,
    balls: v.pipe(
      listOfAtMost(BALL_COUNT.max, say('balls.limit.balls'), ball),
      v.minLength(BALL_COUNT.min),
    ),
    hits: count,
    random: randomSchema,
  }),
});

export const classicSetupFormat = defineFormat({
  name: 'balls-classic-setup',
  schema: v.object({ speed: integerIn(SPEED), showBoxes: v.boolean(), paused: v.boolean() }),
});

export const picturesFormat = defineFormat({
  name: 'balls-pictures',
  // Earlier releases could merge more than the limit, and those stay.
  merge: (mine, theirs) => union(mine, theirs).slice(0, Math.max(MOST_PICTURES, mine.length)),
  keepsAll: holdsAll,
  schema: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      aspect: numberIn({ min: 0.001, max: 1000 }),
      url: v.pipe(v.string(), v.regex(/^data:image\/(png|webp);base64,[\w+/=]+$/)),
    }),
  ),
});

function requireRoom(balls: number, pegs: number): void {
  requireAtMost(balls, MOST_BALLS, say('balls.limit.balls'));
  requireAtMost(pegs, MOST_PEGS, say('balls.pegs'));
}

/** Earlier releases let the Galton board pour in more than the field holds. */
function fitted(playground: Playground): Playground {
  if (coverOf(playground.world) > 1) resize(playground, playground.size);
  return playground;
}

const recipe = v.object({
  aspect: numberIn({ min: 0.001, max: 10_000 }),
  seed: v.number(),
  dials: v.pipe(
    v.array(
      v.pipe(
        v.tuple([v.picklist(Object.keys(DIALS) as Dial[]), v.number()]),
        v.check(([dial, value]) =>
          v.is(dial === 'count' ? integerIn(DIALS.count) : numberIn(DIALS[dial]), value),
        ),
      ),
    ),
    v.maxLength(LONGEST_RECIPE),
  ),
});

const hitCounts = v.object({
  boxHits: count,
  circleHits: count,
  meetings: v.array(v.tuple([count, v.boolean()])),
});
const NO_HITS = { boxHits: 0, circleHits: 0, meetings: [] };

export const playgroundFormat = defineFormat<Playground>({
  name: 'balls-playground',
  upgrades: [(data) => ({ ...(data as object), energies: '' }), unchanged],
  schema: v.pipe(
    v.object({
      world: worldSchema((balls, pegs, walls) => {
        // Earlier releases counted the two together, and what they stored has to open.
        if (balls + pegs > MOST_BALLS + MOST_PEGS) requireRoom(balls, pegs);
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
    v.transform(fitted),
    v.check(({ world }) => coverOf(world) <= 1),
  ),
  plain: (playground) => ({
    ...playground,
    world: plainWorld(playground.world),
    energies: packReadings(playground.energies),
  }),
});

export function readPlayground(text: string): Playground {
  const playground = playgroundFormat.decode(text);
  const balls = ballsOf(playground.world).length;
  requireRoom(balls, playground.world.count - balls);
  return playground;
}

const looks = {
  look: v.picklist(['pictures', 'kind', 'speed']),
  trails: v.boolean(),
  arrows: v.boolean(),
};

/** What a link holds: the text of a playground or an experiment with its recipe, and how it is shown. */
export const experimentFormat = defineFormat({
  name: 'balls-experiment',
  schema: v.object({
    playground: v.union([
      v.string(),
      v.object({ experiment: v.picklist(EXPERIMENTS), recipe: v.optional(recipe) }),
    ]),
    ...looks,
    slow: v.optional(v.boolean(), false),
  }),
  upgrades: [unchanged, unchanged],
});

export const viewFormat = defineFormat({
  name: 'balls-view',
  schema: v.object({
    ...looks,
    slow: v.boolean(),
    paused: v.boolean(),
  }),
});

/** The same, for Collisions and Gas. */
export const paceFormat = defineFormat({
  name: 'balls-pace',
  schema: v.object({ slow: v.boolean(), paused: v.boolean() }),
});

/** For each laboratory that holds a set-up from a link, by its format's name: which of its two is on show. */
export const sidesFormat = defineFormat<Partial<Record<string, 'own' | 'link'>>>({
  name: 'balls-sides',
  schema: v.record(v.string(), v.picklist(['own', 'link'])),
});

const yard = yardSchemas(FIELD);

const log = v.object({
  level: integerIn({ min: 1, max: DAILY_LEVEL }),
  random: v.pipe(
    randomSchema,
    v.transform((random) => random.toJSON()),
  ),
  ...yard.log,
});

export const fenceFormat = defineFormat<Fence>({
  name: 'balls-fence',
  upgrades: [unchanged],
  schema: v.pipe(
    v.object({
      world: yard.world,
      filled: v.pipe(
        v.string(),
        v.transform((bits) => unpackBits(bits, FIELD.columns * FIELD.rows)),
      ),
      growing: yard.growing,
      level: integerIn({ min: 1, max: 400 }),
      lives: count,
      score: count,
      random: randomSchema,
      log: v.optional(log),
    }),
    v.transform((fence) => ({ ...fence, grid: FIELD })),
  ),
  plain: (fence) => ({
    ...fence,
    grid: undefined,
    world: plainWorld(fence.world),
    filled: packBits(fence.filled),
  }),
});

export const fenceRecordsFormat = defineFormat({
  name: 'balls-fence-records',
  merge: (mine, theirs) => ({
    score: Math.max(mine.score, theirs.score),
    level: Math.max(mine.level, theirs.level),
  }),
  schema: v.object({ score: count, level: count }),
});
