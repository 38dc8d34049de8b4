// Holding a quantity constant. The pressure is held by a regulator that reads the gauge and moves the piston.
import { clamp } from '../../../../core/geometry';
import { particlesAtPiston, type Gas } from './gas';
import { readGauge, stillSamples, uncertaintyOf } from './gauge';
import { aimPiston } from './piston';
import { leastPiston, PISTON, roomOf, servedSide, type Hold, type Vessel } from './vessel';

/** In mN/m. A single atom at the heater's lowest temperature presses far harder than this. */
export const LEAST_PRESSURE = 1e-6;
/** The regulator leaves the piston alone while the pressure is off by less than this share. */
const LEAST_TOLERANCE = 0.015;
/** One move changes the length by at most this factor, because a first reading can be far out. */
const LONGEST_MOVE = 2;

/** Whether the student may move the piston. Otherwise it is locked, or the regulator has it. */
export const isPistonFree = ({ hold }: Pick<Vessel, 'hold'>) =>
  hold !== 'area' && hold !== 'pressure';

/** Takes the gauge's present reading as the pressure to hold, if there is one. */
function adoptPressure(gas: Gas): void {
  const { pressure } = readGauge(gas.gauge, servedSide(gas, 1));
  if (pressure >= LEAST_PRESSURE) gas.heldPressure = Number(pressure.toPrecision(3));
}

/** The quantity is held at the value that it has now. */
export function setHold(gas: Gas, hold: Hold): void {
  gas.hold = hold;
  gas.heldPressure = undefined;
  if (!isPistonFree(gas)) gas.target = gas.piston;
  if (hold === 'pressure') adoptPressure(gas);
}

/** The measured pressure divided by the held one. It is 1 unless the gauge can tell the two apart. */
export function pressureRatio(gas: Gas): number {
  if (gas.heldPressure === undefined) return 1;
  const { pressure, hits } = readGauge(stillSamples(gas.gauge), servedSide(gas, 1));
  const tolerance = Math.max(LEAST_TOLERANCE, uncertaintyOf(hits, particlesAtPiston(gas).length));
  const ratio = pressure / gas.heldPressure;
  return Math.abs(ratio - 1) > tolerance ? ratio : 1;
}

/** The stop that keeps the piston from reaching the held pressure, if there is one. */
export function blockingStop(gas: Gas): 'outer' | 'inner' | undefined {
  const ratio = pressureRatio(gas);
  if (ratio > 1 && gas.piston === PISTON.max) return 'outer';
  return ratio < 1 && gas.piston === leastPiston(gas) ? 'inner' : undefined;
}

/** Sends the piston out if the gauge reads too much, and in if it reads too little. It then measures again. */
export function regulatePressure(gas: Gas): void {
  if (gas.hold !== 'pressure' || gas.target !== gas.piston) return;
  if (gas.heldPressure === undefined) return adoptPressure(gas);
  const ratio = clamp(pressureRatio(gas), 1 / LONGEST_MOVE, LONGEST_MOVE);
  aimPiston(gas, gas.piston + (ratio - 1) * roomOf(gas, servedSide(gas, 1)).width);
}
