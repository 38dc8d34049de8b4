// A two-dimensional gas in a box with a piston. Masses are in atomic units, and lengths and times are the world's.
import { cos, log, sin } from '../../../../engine/exact-math';
import { clamp, range, type Box } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import type { World } from '../../../../physics/world';
import { kineticOf } from '../playground/measures';
import type { Readings } from '../labs/readings';
import type { Gauge } from './gauge';

export const NANOMETRE = 20;
export const PICOSECONDS_A_STEP = 0.4;
/** One unit a step is 125 m/s. */
export const METRE_A_SECOND = 1 / 125;
/** The world's unit of energy, 1 u at (125 m/s)², in zeptojoules. One of those is 1 mN/m times 1 nm². */
export const ZEPTOJOULES = 1.66053907e-27 * 125 ** 2 * 1e21;
/** Boltzmann's constant, in zeptojoules a kelvin. */
export const BOLTZMANN = 0.01380649;

/** Helium and argon. */
export const KINDS = { light: { mass: 4, radius: 3 }, heavy: { mass: 40, radius: 4.5 } };
export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export const HEIGHT = 600;
export const PISTON = { min: 240, max: 1000 };
export const DIVIDER_WIDTH = 8;
export const MOST_PARTICLES = 600;
export const PUFF = 10;
/** In kelvin. The heater keeps within `heater`, and above `most` the piston goes no further in. */
export const TEMPERATURE = { room: 300, step: 50, heater: { min: 10, max: 1500 }, most: 3000 };

/** The piston keeps this far from the divider. */
const NARROWEST = 120;
/** In units a step. A slow piston is far slower than any particle. */
const PISTON_SPEED = { hand: 2, slow: 0.4 };

export const GAS_EXPERIMENTS = ['mix', 'law', 'squeeze', 'vacuum'] as const;
export type GasExperiment = (typeof GAS_EXPERIMENTS)[number];

/** A is the side away from the piston. Without the divider, they are the box's halves. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

/** Where the walls stand. */
export interface Vessel {
  experiment: GasExperiment;
  piston: number;
  /** Where the piston is being taken. */
  target: number;
  isSlow: boolean;
  divider?: number;
}

export interface Gas extends Vessel {
  world: World;
  steps: number;
  random: Random;
  gauge: Gauge;
  /** Picoseconds, the light and the heavy gas's temperature, the measured pressure, and NkT over the area. */
  readings: Readings;
}

export const middleOf = ({ divider, piston }: Vessel) => divider ?? piston / 2;

export function roomOf(gas: Vessel, side?: Side): Box {
  const half = gas.divider === undefined ? 0 : DIVIDER_WIDTH / 2;
  const x = side === 1 ? middleOf(gas) + half : 0;
  const right = side === 0 ? middleOf(gas) - half : gas.piston;
  return { x, y: 0, width: right - x, height: HEIGHT };
}

/** In nm², of one side or of both. */
export const areaOf = (gas: Vessel, side?: Side): number =>
  side === undefined
    ? areaOf(gas, 0) + areaOf(gas, 1)
    : (roomOf(gas, side).width * HEIGHT) / NANOMETRE ** 2;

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

/** In two dimensions a particle's mean energy is kT. Of no particles it is not a number. */
export const temperatureOf = (world: World, particles: number[]) =>
  (kineticOf(world, particles) * ZEPTOJOULES) / (particles.length * BOLTZMANN);

function bringTo(world: World, particles: number[], temperature: number): void {
  const factor = Math.sqrt(temperature / temperatureOf(world, particles));
  if (!Number.isFinite(factor)) return;
  for (const each of particles)
    world.setVelocity(each, factor * world.vx(each), factor * world.vy(each));
}

/** Adds particles within a box, with Maxwell's spread of speeds and exactly this temperature. */
export function fill(gas: Gas, box: Box, kind: Kind, count: number, temperature: number): void {
  const { world, random } = gas;
  const { radius, mass } = KINDS[kind];
  const added = range(count).map(() => {
    const speed = Math.sqrt(-log(random.between(1e-6, 1)));
    const angle = random.between(0, 2 * Math.PI);
    return world.add({
      radius,
      mass,
      tag: KIND_NAMES.indexOf(kind),
      vx: speed * cos(angle),
      vy: speed * sin(angle),
      x: box.x + random.between(radius, box.width - radius),
      y: box.y + random.between(radius, box.height - radius),
    });
  });
  bringTo(world, added, temperature);
}

/** The side that the pump and the heater serve. Without the divider they serve the whole box. */
export const served = (gas: Vessel, side: Side) => (gas.divider === undefined ? undefined : side);

/** Where the pump's puff comes in. */
export function inletOf(gas: Vessel, side: Side): Box {
  const { x, width } = roomOf(gas, served(gas, side) ?? 0);
  return { x: x + width / 2 - 50, y: 0, width: 100, height: 60 };
}

/** New particles are as warm as the gas that they join. Says whether there was room. */
export function pump(gas: Gas, side: Side, kind: Kind): boolean {
  const count = Math.min(PUFF, MOST_PARTICLES - gas.world.count);
  const temperature = temperatureOf(gas.world, particlesOf(gas, { side: served(gas, side) }));
  fill(gas, inletOf(gas, side), kind, count, temperature || TEMPERATURE.room);
  return count > 0;
}

export function letOut(gas: Gas, side: Side): void {
  for (const particle of particlesOf(gas, { side: served(gas, side) }).reverse())
    gas.world.remove(particle);
}

/** To the next step of the heater's scale, up or down. Says whether it could. */
export function heat(gas: Gas, side: Side, direction: 1 | -1): boolean {
  const { step, heater } = TEMPERATURE;
  const particles = particlesOf(gas, { side: served(gas, side) });
  const now = temperatureOf(gas.world, particles);
  const wanted = clamp(step * (Math.round(now / step) + direction), heater.min, heater.max);
  if (!((wanted - now) * direction > 0.5)) return false;
  bringTo(gas.world, particles, wanted);
  return true;
}

export const leastPiston = ({ divider }: Vessel) =>
  Math.max(PISTON.min, (divider ?? 0) + NARROWEST);

export function aimPiston(gas: Vessel, target: number): void {
  gas.target = clamp(target, leastPiston(gas), PISTON.max);
}

export function setDivider(gas: Gas, divider: number | undefined): void {
  gas.divider = divider;
  const wall = (x: number) => ({
    x: x - DIVIDER_WIDTH / 2,
    y: 0,
    width: DIVIDER_WIDTH,
    height: HEIGHT,
  });
  gas.world.setWalls(divider === undefined ? [] : [wall(divider)]);
  aimPiston(gas, gas.target);
  if (divider === undefined) return;
  // A particle that it comes down on stays on its own side.
  const { world } = gas;
  for (const each of particlesOf(gas)) {
    const { x, y } = world.centre(each);
    const clear = world.radius(each) + DIVIDER_WIDTH / 2;
    if (Math.abs(x - divider) < clear)
      world.place(
        each,
        divider + (x > divider ? clear : -clear),
        y,
        world.vx(each),
        world.vy(each),
      );
  }
}

export const isTooHot = (gas: Gas) =>
  temperatureOf(gas.world, particlesOf(gas, { side: served(gas, 1) })) > TEMPERATURE.most;

/** Moves the piston for one step, and gives its velocity. */
export function movePiston(gas: Gas): number {
  if (gas.target < gas.piston && isTooHot(gas)) gas.target = gas.piston;
  const gap = gas.target - gas.piston;
  const fastest = PISTON_SPEED[gas.isSlow ? 'slow' : 'hand'];
  const velocity = clamp(gap, -fastest, fastest);
  gas.piston = velocity === gap ? gas.target : gas.piston + velocity;
  return velocity;
}

/**
 * The world's walls stand still, so the piston is none of them. A particle that has passed its face is mirrored in it, as
 * seen from the piston, which is exact at a steady speed. Gives the momentum that the piston took from each.
 */
export function bounceOffPiston({ world, piston, divider = 0 }: Gas, velocity: number): number[] {
  const impulses: number[] = [];
  for (let particle = 0; particle < world.count; particle++) {
    const { x, y } = world.centre(particle);
    const radius = world.radius(particle);
    const vx = world.vx(particle);
    if (x + radius <= piston) continue;
    const closing = Math.max(0, vx - velocity);
    const back = Math.max(2 * (piston - radius) - x, divider + 2 * DIVIDER_WIDTH);
    world.place(particle, back, y, vx - 2 * closing, world.vy(particle));
    impulses.push(2 * world.mass(particle) * closing);
  }
  return impulses;
}
