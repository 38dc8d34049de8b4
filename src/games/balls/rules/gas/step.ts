import { note, SAMPLE_EVERY } from '../labs/readings';
import {
  areaOf,
  BOLTZMANN,
  bounceOffPiston,
  HEIGHT,
  KIND_NAMES,
  middleOf,
  movePiston,
  particlesOf,
  PICOSECONDS_A_STEP,
  roomOf,
  SIDES,
  temperatureOf,
  type Gas,
} from './gas';
import { nextTally, noteHit, noteWalls, readGauge, noteMoving } from './gauge';

/** In zeptojoules. It is only ever shown beside the measured pressure. */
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

export function noteReading(gas: Gas): void {
  const temperatures = KIND_NAMES.map((kind) =>
    temperatureOf(gas.world, particlesOf(gas, { kind })),
  );
  const pressures = [pressureOf(gas), nkT(gas) / areaOf(gas)];
  note(gas.readings, [gas.steps * PICOSECONDS_A_STEP, ...temperatures, ...pressures]);
}

export function step(gas: Gas): void {
  const { world, gauge } = gas;
  const velocity = movePiston(gas);
  if (velocity !== 0) noteMoving(gauge);
  world.step();
  for (let index = 0; index < world.hits.count; index++) {
    const { wall, disc, x, speed } = world.hits.at(index);
    if (wall !== undefined) noteHit(gauge, x > middleOf(gas) ? 1 : 0, 2 * world.mass(disc) * speed);
  }
  for (const impulse of bounceOffPiston(gas, velocity)) noteHit(gauge, 1, impulse);
  const ends = gas.divider === undefined ? 1 : 2;
  for (const side of SIDES) noteWalls(gauge, side, 2 * roomOf(gas, side).width + ends * HEIGHT);
  if (++gas.steps % SAMPLE_EVERY !== 0) return;
  noteReading(gas);
  nextTally(gauge);
}
