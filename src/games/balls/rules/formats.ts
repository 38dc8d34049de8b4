import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { defineFormat, unchanged } from '../../../core/format';
import { count, integerIn, listOfAtMost, numberIn, requireAtMost } from '../../../core/limits';
import { holdsAll, union } from '../../../core/merge';
import { say } from '../../../core/phrase';
import { randomSchema } from '../../../core/random';
import { coverOf, plainWorld, worldSchema } from '../../../physics/stored';
import { BALL_COUNT, BALL_SIDE, SPEED } from './classic';
import { DAILY_LEVEL, FIELD, LONGEST_LOG, type Fence } from './fence';
import {
  ballsOf,
  DIALS,
  EXPERIMENTS,
  MOST_BALLS,
  MOST_PEGS,
  MOST_WALLS,
  resize,
  type Playground,
} from './playground';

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

export const playgroundFormat = defineFormat<Playground>({
  name: 'balls-playground',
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
    }),
    v.transform(fitted),
    v.check(({ world }) => coverOf(world) <= 1),
  ),
  plain: (playground) => ({ ...playground, world: plainWorld(playground.world) }),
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

/** What a link holds: the text of a playground or the name of an experiment, and how it is shown. */
export const experimentFormat = defineFormat({
  name: 'balls-experiment',
  schema: v.object({
    playground: v.union([v.string(), v.object({ experiment: v.picklist(EXPERIMENTS) })]),
    ...looks,
  }),
  upgrades: [unchanged],
});

export const viewFormat = defineFormat({
  name: 'balls-view',
  schema: v.object({
    ...looks,
    slow: v.boolean(),
    paused: v.boolean(),
  }),
});

const reach = v.optional(numberIn({ min: 0, max: FIELD.columns }));

const column = integerIn({ min: 0, max: FIELD.columns - 1 });
const row = integerIn({ min: 0, max: FIELD.rows - 1 });

const log = v.object({
  level: integerIn({ min: 1, max: DAILY_LEVEL }),
  random: v.pipe(
    randomSchema,
    v.transform((random) => random.toJSON()),
  ),
  steps: integerIn({ min: 0, max: LONGEST_LOG }),
  walls: v.array(v.tuple([count, column, row, v.boolean()])),
});

export const fenceFormat = defineFormat<Fence>({
  name: 'balls-fence',
  upgrades: [unchanged],
  schema: v.object({
    world: v.pipe(
      worldSchema((balls, pegs, walls) => {
        requireAtMost(balls + pegs, FIELD.columns * FIELD.rows, say('balls.limit.balls'));
        requireAtMost(walls, FIELD.columns * FIELD.rows, say('balls.limit.walls'));
      }),
      v.check((world) => coverOf(world) <= 1),
    ),
    filled: v.pipe(
      v.string(),
      v.transform((bits) => unpackBits(bits, FIELD.columns * FIELD.rows)),
    ),
    growing: v.optional(
      v.object({
        column,
        row,
        upright: v.boolean(),
        back: reach,
        forth: reach,
      }),
    ),
    level: integerIn({ min: 1, max: 400 }),
    lives: count,
    score: count,
    random: randomSchema,
    log: v.optional(log),
  }),
  plain: (fence) => ({ ...fence, world: plainWorld(fence.world), filled: packBits(fence.filled) }),
});

export const fenceRecordsFormat = defineFormat({
  name: 'balls-fence-records',
  merge: (mine, theirs) => ({
    score: Math.max(mine.score, theirs.score),
    level: Math.max(mine.level, theirs.level),
  }),
  schema: v.object({ score: count, level: count }),
});
