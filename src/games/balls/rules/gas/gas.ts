// A two-dimensional gas in a box with a piston: its state, its particles and their temperature.
import { range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import type { World } from '../../../../physics/world';
import type { Readings } from '../labs/readings';
import { kineticEnergyOf } from '../playground/measures';
import type { Gauge } from './gauge';
import { BOLTZMANN, ZEPTOJOULES } from './units';
import { middleOf, servedSide, type Hold, type Side, type Vessel } from './vessel';

/** The light gas is helium, and the heavy one argon. */
export const KINDS = { light: { mass: 4, radius: 3 }, heavy: { mass: 40, radius: 4.5 } };
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];
/** Small atoms have this share of the real radius, and so a ninth of the area. */
export const SMALL_ATOMS = 1 / 3;

export const MOST_PARTICLES = 600;
/** In kelvin. The heater works within the range `heater`. Above `most`, the piston does not move further in. */
export const TEMPERATURE = { room: 300, step: 50, heater: { min: 10, max: 1500 }, most: 3000 };

/** A state in which the gauge has settled. The units are K, nm² and mN/m. */
export interface MeasuredPoint {
  hold: Hold;
  heldPressure?: number;
  particles: number;
  temperature: number;
  area: number;
  pressure: number;
  /** How many hits on the walls the pressure comes from. */
  hits: number;
}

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
  /** From the oldest to the newest. */
  points: MeasuredPoint[];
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

/** Scales the particles' speeds. Nothing happens if there are none, or if all stand still. */
export function setTemperature(world: World, particles: number[], temperature: number): void {
  const factor = Math.sqrt(temperature / temperatureOf(world, particles));
  if (!Number.isFinite(factor)) return;
  for (const each of particles)
    world.setVelocity(each, factor * world.vx(each), factor * world.vy(each));
}

/** The particles that the piston touches: those of side B, or all of them without the divider. */
export const particlesAtPiston = (gas: Gas) => particlesOf(gas, { side: servedSide(gas, 1) });
