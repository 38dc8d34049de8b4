import { range } from '../../../../core/geometry';
import { exp, log, power } from '../../../../engine/exact-math';
import type { World } from '../../../../physics/world';
import { JOULE } from '../labs/units';

export interface Bin {
  from: number;
  to: number;
  balls: number;
  expected: number;
}

const BINS = 20;

export const isPeg = (world: World, disc: number) => world.mass(disc) === Infinity;

export const ballsOf = (world: World) => range(world.count).filter((disc) => !isPeg(world, disc));

/** In the world's own units of energy. */
export const kineticEnergyOf = (world: World, balls: number[]) =>
  balls.reduce((sum, ball) => sum + 0.5 * world.mass(ball) * world.speed(ball) ** 2, 0);

/** In joules. Potential energy is 0 in the lowest corner. */
export function energyOf(world: World): { kinetic: number; potential: number } {
  const { gravityX, gravityY } = world.laws;
  const lowest =
    Math.max(0, gravityX * world.bounds.width) + Math.max(0, gravityY * world.bounds.height);
  const balls = ballsOf(world);
  let potential = 0;
  for (const ball of balls) {
    // A ball's velocity is that of the middle of the last step, so its height is taken at the same instant.
    const x = world.centre(ball).x - world.vx(ball) / 2;
    const y = world.centre(ball).y - world.vy(ball) / 2;
    potential += world.mass(ball) * (lowest - gravityX * x - gravityY * y);
  }
  return { kinetic: kineticEnergyOf(world, balls) / JOULE, potential: potential / JOULE };
}

/** Rounds up to a number that makes a readable width for a bin. */
function roundUp(value: number): number {
  const decade = power(10, Math.floor(log(value) / Math.LN10));
  return decade * ([1, 1.5, 2, 2.5, 4, 5, 7.5].find((each) => each * decade >= value) ?? 10);
}

/**
 * Counts the balls by speed in m/s, beside what the two-dimensional Maxwell-Boltzmann distribution expects at their
 * temperature. `metreASecond` is 1 m/s in the world's units. The last bin also has all faster balls.
 */
export function speedHistogram(world: World, metreASecond: number): Bin[] {
  const balls = ballsOf(world);
  const temperature = kineticEnergyOf(world, balls) / balls.length || 0;
  const masses = new Map<number, number>();
  for (const ball of balls) masses.set(world.mass(ball), (masses.get(world.mass(ball)) ?? 0) + 1);
  const fasterThan = (speed: number) =>
    [...masses].reduce(
      (sum, [mass, count]) =>
        sum +
        count * (speed === 0 ? 1 : exp((-mass * (speed * metreASecond) ** 2) / (2 * temperature))),
      0,
    );
  const speeds = balls.map((ball) => world.speed(ball) / metreASecond);
  const typical = Math.sqrt(speeds.reduce((sum, speed) => sum + speed ** 2, 0) / balls.length) || 0;
  const lightest = Math.sqrt((2 * temperature) / Math.min(...masses.keys())) / metreASecond;
  const width = roundUp(Math.max(0.01, (2.8 * Math.max(typical, lightest || 0)) / BINS));
  const bins = range(BINS).map((bin) => ({
    from: bin * width,
    to: (bin + 1) * width,
    balls: 0,
    expected: fasterThan(bin * width) - (bin === BINS - 1 ? 0 : fasterThan((bin + 1) * width)),
  }));
  // The small addend keeps rounding errors from splitting balls of one speed between two bins.
  for (const speed of speeds) bins[Math.min(BINS - 1, Math.floor(speed / width + 1e-6))].balls++;
  return bins;
}
