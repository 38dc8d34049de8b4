import { Random } from '../../../../core/random';
import { World } from '../../../../physics/world';
import { fill, setDivider } from './controls';
import {
  KIND_NAMES,
  particlesOf,
  temperatureOf,
  type Gas,
  type Kind,
  type MeasuredPoint,
} from './gas';
import { newGauge } from './gauge';
import { recordReading } from './step';
import {
  HEIGHT,
  PISTON,
  roomOf,
  SIDES,
  type GasExperiment,
  type Side,
  type Vessel,
} from './vessel';

/** The world's right edge is so far behind the piston that no particle reaches it within a step. */
export const BOUNDS = { x: 0, y: 0, width: PISTON.max + 400, height: HEIGHT };

export interface Portion {
  side: Side;
  kind: Kind;
  count: number;
  temperature: number;
}

/** A gas as a teacher would describe it. The seed gives every student the same particles. */
export interface GasSetUp extends Vessel {
  portions: Portion[];
  seed: number;
  points: MeasuredPoint[];
}

const helium = (side: Side, count: number, temperature = 300): Portion => ({
  side,
  kind: 'light',
  count,
  temperature,
});
const OPEN = {
  piston: PISTON.max,
  target: PISTON.max,
  isSlow: false,
  hold: 'nothing',
  hasSmallAtoms: false,
} as const;
/** Many atoms make the gauge settle soon, and small ones keep the gas within about 3% of the ideal law at any area. */
const NEARLY_IDEAL = { ...OPEN, hasSmallAtoms: true, portions: [helium(0, 200), helium(1, 200)] };
const HALF_OPEN = { piston: PISTON.max / 2, target: PISTON.max / 2 };

const EXPERIMENTS: Record<GasExperiment, Omit<GasSetUp, 'seed' | 'experiment' | 'points'>> = {
  boyle: { ...NEARLY_IDEAL, hold: 'temperature' },
  // At this pressure, the piston stays between its stops from 150 to 600 K.
  charles: { ...NEARLY_IDEAL, ...HALF_OPEN, hold: 'pressure', heldPressure: 2.25 },
  gayLussac: { ...NEARLY_IDEAL, hold: 'area' },
  law: NEARLY_IDEAL,
  mix: {
    ...OPEN,
    divider: 500,
    portions: [helium(0, 80, 500), { side: 1, kind: 'heavy', count: 80, temperature: 100 }],
  },
  squeeze: { ...OPEN, target: 500, isSlow: true, portions: [helium(0, 50), helium(1, 50)] },
  vacuum: { ...OPEN, divider: 500, portions: [helium(0, 120)] },
};

export const experimentSetUp = (experiment: GasExperiment, seed: number): GasSetUp => ({
  ...EXPERIMENTS[experiment],
  experiment,
  seed,
  points: [],
});

export function gasFrom({ portions, seed, ...vessel }: GasSetUp): Gas {
  const gas: Gas = {
    ...vessel,
    world: new World(BOUNDS),
    steps: 0,
    random: Random.seeded(seed),
    gauge: newGauge(),
    readings: [],
  };
  setDivider(gas, vessel.divider);
  for (const { side, kind, count, temperature } of portions)
    fill(gas, roomOf(gas, side), kind, count, temperature);
  recordReading(gas);
  return gas;
}

export function setUpOf(gas: Gas, seed: number): GasSetUp {
  const { experiment, piston, target, isSlow, divider, hold, heldPressure, hasSmallAtoms, points } =
    gas;
  const portions = SIDES.flatMap((side) =>
    KIND_NAMES.map((kind) => {
      const particles = particlesOf(gas, { side, kind });
      return {
        side,
        kind,
        count: particles.length,
        temperature: temperatureOf(gas.world, particles),
      };
    }),
  );
  return {
    experiment,
    piston,
    target,
    isSlow,
    divider,
    hold,
    heldPressure,
    hasSmallAtoms,
    points,
    seed,
    portions: portions.filter(({ count }) => count > 0),
  };
}
