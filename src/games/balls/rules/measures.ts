import { csvOf } from '../../../core/csv';
import { range } from '../../../core/geometry';
import { STEPS_PER_SECOND, type World } from '../../../physics/world';
import { ballsOf } from './playground';

export interface Energy {
  kinetic: number;
  potential: number;
}

export interface Bin {
  from: number;
  to: number;
  balls: number;
  expected: number;
}

const BINS = 20;

const speedOf = (world: World, ball: number) => world.speed(ball) * STEPS_PER_SECOND;

/** In units and seconds. A ball's mass is its radius squared. Potential energy is 0 in the lowest corner. */
export function energyOf(world: World): Energy {
  const { gravityX, gravityY } = world.laws;
  const lowest =
    Math.max(0, gravityX * world.bounds.width) + Math.max(0, gravityY * world.bounds.height);
  const energy = { kinetic: 0, potential: 0 };
  for (const ball of ballsOf(world)) {
    // A step's velocity belongs to its middle, so the height is taken there too.
    const [x, y] = [
      world.centre(ball).x - world.vx(ball) / 2,
      world.centre(ball).y - world.vy(ball) / 2,
    ];
    energy.kinetic += 0.5 * world.mass(ball) * speedOf(world, ball) ** 2;
    energy.potential +=
      world.mass(ball) * (lowest - gravityX * x - gravityY * y) * STEPS_PER_SECOND ** 2;
  }
  return energy;
}

/** The balls by speed, and how many Maxwell and Boltzmann expect in two dimensions at their temperature. */
export function speedHistogram(world: World): Bin[] {
  const balls = ballsOf(world);
  const temperature = energyOf(world).kinetic / balls.length || 0;
  const masses = new Map<number, number>();
  for (const ball of balls) masses.set(world.mass(ball), (masses.get(world.mass(ball)) ?? 0) + 1);
  const fasterThan = (speed: number) =>
    [...masses].reduce(
      (sum, [mass, count]) =>
        sum + count * (speed === 0 ? 1 : Math.exp((-mass * speed * speed) / (2 * temperature))),
      0,
    );
  const typical =
    Math.sqrt(balls.reduce((sum, ball) => sum + speedOf(world, ball) ** 2, 0) / balls.length) || 0;
  const width = Math.max(1, Math.ceil((2.8 * typical) / BINS));
  const bins = range(BINS).map((bin) => ({
    from: bin * width,
    to: (bin + 1) * width,
    balls: 0,
    expected: fasterThan(bin * width) - (bin === BINS - 1 ? 0 : fasterThan((bin + 1) * width)),
  }));
  for (const ball of balls)
    bins[Math.min(BINS - 1, Math.floor(speedOf(world, ball) / width))].balls++;
  return bins;
}

export const tableOf = (header: string, rows: number[][]) =>
  csvOf([header.split(','), ...rows.map((row) => row.map((value) => Number(value.toFixed(3))))]);
