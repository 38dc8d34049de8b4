import { clamp } from '../../../../core/geometry';
import { particlesAtPiston, TEMPERATURE, temperatureOf, type Gas } from './gas';
import { DIVIDER_WIDTH, leastPiston, PISTON, type Vessel } from './vessel';

/** In units per step. The slow piston is far slower than any particle. */
const PISTON_SPEED = { hand: 2, slow: 0.4 };

export function aimPiston(gas: Vessel, target: number): void {
  gas.target = clamp(target, leastPiston(gas), PISTON.max);
}

/** Whether a thermostat takes away the heat that the piston makes, and gives back the heat that it takes. */
export const hasThermostat = ({ hold }: Vessel) => hold === 'temperature' || hold === 'pressure';

export const isTooHot = (gas: Gas) =>
  !hasThermostat(gas) && temperatureOf(gas.world, particlesAtPiston(gas)) > TEMPERATURE.most;

/** Moves the piston for one step, and returns its velocity. */
export function movePiston(gas: Gas): number {
  if (gas.target < gas.piston && isTooHot(gas)) gas.target = gas.piston;
  const gap = gas.target - gas.piston;
  const fastest = PISTON_SPEED[gas.isSlow ? 'slow' : 'hand'];
  const velocity = clamp(gap, -fastest, fastest);
  gas.piston = velocity === gap ? gas.target : gas.piston + velocity;
  return velocity;
}

/**
 * The world's walls cannot move, so the piston is handled here. A particle that has passed its face is reflected in the
 * piston's frame of reference, which is exact at a steady speed. Returns the impulse of each such hit.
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
