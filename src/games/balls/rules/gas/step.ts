import { addReading, SAMPLE_EVERY } from '../labs/readings';
import {
  KIND_NAMES,
  particlesAtPiston,
  particlesOf,
  setTemperature,
  temperatureOf,
  type Gas,
  type MeasuredPoint,
} from './gas';
import { nextSample, addHit, addWallLength, readGauge, markMoving } from './gauge';
import { regulatePressure } from './hold';
import { bounceOffPiston, hasThermostat, movePiston } from './piston';
import { collectPoint } from './points';
import { BOLTZMANN, PICOSECONDS_A_STEP } from './units';
import { areaOf, HEIGHT, middleOf, roomOf, SIDES } from './vessel';

/** NkT in zeptojoules. It is only shown beside the measured pressure, and is never used to work that out. */
export const nkT = (gas: Gas) =>
  gas.world.count * BOLTZMANN * (temperatureOf(gas.world, particlesOf(gas)) || 0);

/**
 * The gauge's reading for the whole box, in mN/m. Two divided sides have pressures of their own. Each then counts by its
 * area and not by its length of wall, so that pressure times area is the sum of the two sides' products.
 */
export function pressureOf(gas: Gas): number {
  if (gas.divider === undefined) return readGauge(gas.gauge).pressure;
  const products = SIDES.map((side) => readGauge(gas.gauge, side).pressure * areaOf(gas, side));
  return (products[0] + products[1]) / areaOf(gas);
}

export function recordReading(gas: Gas): void {
  const temperatures = KIND_NAMES.map((kind) =>
    temperatureOf(gas.world, particlesOf(gas, { kind })),
  );
  const pressures = [pressureOf(gas), nkT(gas) / areaOf(gas)];
  addReading(gas.readings, [gas.steps * PICOSECONDS_A_STEP, ...temperatures, ...pressures]);
}

/** Only a moving piston changes the gas's energy, so that is all that the thermostat has to make up for. */
function meetPiston(gas: Gas, velocity: number): number[] {
  if (velocity === 0 || !hasThermostat(gas)) return bounceOffPiston(gas, velocity);
  const particles = particlesAtPiston(gas);
  const temperature = temperatureOf(gas.world, particles);
  const impulses = bounceOffPiston(gas, velocity);
  setTemperature(gas.world, particles, temperature);
  return impulses;
}

/** Returns the point that this step has added, if any. */
export function step(gas: Gas): MeasuredPoint | undefined {
  const { world, gauge } = gas;
  const velocity = movePiston(gas);
  if (velocity !== 0) markMoving(gauge);
  world.step();
  for (let index = 0; index < world.hits.count; index++) {
    const { wall, disc, x, speed } = world.hits.at(index);
    if (wall !== undefined) addHit(gauge, x > middleOf(gas) ? 1 : 0, 2 * world.mass(disc) * speed);
  }
  for (const impulse of meetPiston(gas, velocity)) addHit(gauge, 1, impulse);
  const ends = gas.divider === undefined ? 1 : 2;
  for (const side of SIDES) addWallLength(gauge, side, 2 * roomOf(gas, side).width + ends * HEIGHT);
  if (++gas.steps % SAMPLE_EVERY !== 0) return undefined;
  recordReading(gas);
  regulatePressure(gas);
  const point = collectPoint(gas);
  nextSample(gauge);
  return point;
}
