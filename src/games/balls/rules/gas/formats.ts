import * as v from 'valibot';
import { range } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import {
  count,
  integerIn,
  limit,
  listOfAtMost,
  numberIn,
  requireAtMost,
} from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import { coverOf, plainWorld, worldSchema } from '../../../../physics/stored';
import { defineFormat } from '../../../../storage/format';
import { gasUpgrades } from '../../../../storage/migrations/balls-gas';
import { packReadings, readingsSchema } from '../labs/readings';
import { KIND_NAMES, MOST_PARTICLES, TEMPERATURE, type Gas } from './gas';
import { SAMPLES, SAMPLE_LENGTH } from './gauge';
import { LEAST_PRESSURE } from './hold';
import { MOST_POINTS } from './points';
import type { GasSetUp, Portion } from './set-ups';
import { AREA, GAS_EXPERIMENTS, HOLDS, leastPiston, PISTON, SIDES, type Vessel } from './vessel';

/** In kelvin. It is far above what the heater and the piston can reach, even for a single particle. */
const HOTTEST = 200_000;

/** The arcade writes at most four: one for each side and kind. */
const MOST_PORTIONS = 100;

/**
 * The limit for the sum of all particles' temperatures. It is twice what the piston allows a full box. A much hotter
 * gas would have so many hits that a single step would stall the page.
 */
const MOST_HEAT = 2 * TEMPERATURE.most * MOST_PARTICLES;

const heatOf = (portions: Portion[]) =>
  portions.reduce((sum, portion) => sum + portion.count * portion.temperature, 0);

/** In mN/m. No gas that the formats accept comes near it. */
const MOST_PRESSURE = 1e6;
const heldPressure = v.optional(numberIn({ min: LEAST_PRESSURE, max: MOST_PRESSURE }));

/** A held pressure belongs to that hold alone. */
const isHoldClear = ({ hold, heldPressure }: Pick<Vessel, 'hold' | 'heldPressure'>) =>
  hold === 'pressure' || heldPressure === undefined;

const point = v.pipe(
  v.object({
    hold: v.picklist(HOLDS),
    heldPressure,
    particles: integerIn({ min: 1, max: MOST_PARTICLES }),
    temperature: numberIn({ min: 0, max: HOTTEST }),
    area: numberIn(AREA),
    pressure: numberIn({ min: 0, max: MOST_PRESSURE }),
    hits: count,
  }),
  v.check((each) => (each.hold === 'pressure') === (each.heldPressure !== undefined)),
);

const vessel = {
  experiment: v.picklist(GAS_EXPERIMENTS),
  piston: numberIn(PISTON),
  target: numberIn(PISTON),
  isSlow: v.boolean(),
  divider: v.optional(numberIn({ min: PISTON.min / 2, max: PISTON.max / 2 })),
  hold: v.optional(v.picklist(HOLDS), 'nothing'),
  heldPressure,
  hasSmallAtoms: v.optional(v.boolean(), false),
  points: v.optional(listOfAtMost(MOST_POINTS, say('balls.points'), point), () => []),
};

const hasRoom = (each: Vessel) => Math.min(each.piston, each.target) >= leastPiston(each);
const requireRoom = (particles: number) =>
  requireAtMost(particles, MOST_PARTICLES, say('balls.particles'));

const setUp = v.pipe(
  v.object({
    ...vessel,
    seed: v.number(),
    portions: listOfAtMost(
      MOST_PORTIONS,
      say('balls.limit.portions'),
      v.object({
        side: v.picklist(SIDES),
        kind: v.picklist(KIND_NAMES),
        count,
        temperature: numberIn({ min: 0, max: HOTTEST }),
      }),
    ),
  }),
  limit((each) => requireRoom(each.portions.reduce((sum, portion) => sum + portion.count, 0))),
  v.check((each) => hasRoom(each) && isHoldClear(each) && heatOf(each.portions) <= MOST_HEAT),
);

/** What a link and a downloaded file hold. */
export const gasSetUpFormat = defineFormat<GasSetUp>({
  name: 'balls-gas-set-up',
  schema: setUp,
  upgrades: gasUpgrades,
});

/** A gas together with the set-up that it began from, for Start over. */
export type GasInPlay = Gas & { start: GasSetUp };

export const gasFormat = defineFormat<GasInPlay>({
  name: 'balls-gas',
  schema: v.pipe(
    v.object({
      ...vessel,
      world: v.pipe(
        worldSchema((particles, pegs, walls) => {
          requireRoom(particles + pegs);
          requireAtMost(walls, 1, say('balls.limit.walls'));
        }),
        v.check(
          (world) =>
            coverOf(world) <= 1 &&
            range(world.count).every((each) => world.tag(each) < KIND_NAMES.length),
        ),
      ),
      steps: count,
      random: randomSchema,
      gauge: v.pipe(
        v.array(v.pipe(v.array(v.number()), v.length(SAMPLE_LENGTH))),
        v.minLength(1),
        v.maxLength(SAMPLES.max),
      ),
      readings: readingsSchema(5),
      start: setUp,
    }),
    v.check((gas) => hasRoom(gas) && isHoldClear(gas)),
  ),
  upgrades: gasUpgrades,
  plain: (gas) => ({ ...gas, world: plainWorld(gas.world), readings: packReadings(gas.readings) }),
});
