// A two-dimensional gas in a box with a piston: its state, its particles and their temperature.
import { range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import type { World } from '../../../../physics/world';
import type { Readings } from '../labs/readings';
import { kineticEnergyOf } from '../playground/measures';
import type { Gauge } from './gauge';
import { BOLTZMANN, ZEPTOJOULES } from './units';
import { middleOf, type Side, type Vessel } from './vessel';

/** The light gas is helium, and the heavy one argon. */
export const KINDS = { light: { mass: 4, radius: 3 }, heavy: { mass: 40, radius: 4.5 } };
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export const MOST_PARTICLES = 600;
/** In kelvin. The heater works within the range `heater`. Above `most`, the piston does not move further in. */
export const TEMPERATURE = { room: 300, step: 50, heater: { min: 10, max: 1500 }, most: 3000 };

export interface Gas extends Vessel {
  world: World;
  steps: number;
  random: Random;
  gauge: Gauge;
  /**
   * Each row has the time in picoseconds, the temperatures of the light and the heavy gas, the measured pressure, and
   * NkT divided by the area.
   */
  readings: Readings;
}

export const kindOf = (world: World, particle: number) => KIND_NAMES[world.tag(particle)];

export function particlesOf(gas: Gas, { side, kind }: { side?: Side; kind?: Kind } = {}): number[] {
  const { world } = gas;
  const middle = middleOf(gas);
  return range(world.count).filter(
    (particle) =>
      (side === undefined || Number(world.centre(particle).x > middle) === side) &&
      (kind === undefined || kindOf(world, particle) === kind),
  );
}

/** In two dimensions a particle's mean energy is kT. Returns NaN if there are no particles. */
export const temperatureOf = (world: World, particles: number[]) =>
  (kineticEnergyOf(world, particles) * ZEPTOJOULES) / (particles.length * BOLTZMANN);
