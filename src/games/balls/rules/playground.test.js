import { describe, expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { World } from '../../../physics/world';
import { setUp } from './experiments';
import { playgroundFormat } from './formats';
import { HitTests } from './hit-tests';
import { energyOf, speedHistogram } from './measures';
import {
  ballsOf,
  drawWall,
  erase,
  EXPERIMENTS,
  isInWall,
  pull,
  setCount,
  setSpeed,
  step,
} from './playground';

const fresh = (experiment, aspect = 1.5) => setUp(experiment, aspect, Random.seeded(1));
const run = (playground, steps) => (range(steps).forEach(() => step(playground)), playground);
const misfit = (bins) =>
  bins.reduce((sum, { balls, expected }) => sum + Math.abs(balls - expected), 0) /
  bins.reduce((sum, { balls }) => sum + balls, 0);

it.each(
  EXPERIMENTS.flatMap((name) => [
    [name, 1.7],
    [name, 0.55],
  ]),
)('%s at aspect %f goes on from its file bit for bit', (name, aspect) => {
  const live = run(fresh(name, aspect), 200);
  const restored = playgroundFormat.decode(playgroundFormat.encode(live));
  expect(playgroundFormat.encode(run(restored, 100))).toBe(playgroundFormat.encode(run(live, 100)));
});

it('shrinks the balls to fit 5,000, and sets their speed', () => {
  const playground = fresh('free');
  setCount(playground, 9000);
  setSpeed(playground, 2);
  const { world, size } = playground;
  expect([world.count, size < 6, world.radius(0), world.speed(7)]).toEqual([
    5000,
    true,
    expect.closeTo(size),
    expect.closeTo(2),
  ]);
  setCount(playground, 3);
  expect(world.count).toBe(3);
});

it('draws a wall without gaps that a held ball cannot be pulled through, and erases it', () => {
  const playground = fresh('free');
  const { world } = playground;
  const ends = [
    { x: 300, y: 0 },
    { x: 900, y: 800 },
  ];
  drawWall(world, ...ends);
  expect(ballsOf(world).filter((ball) => isInWall(world, world.centre(ball)))).toEqual([]);
  const ball = world.add({ x: 100, y: 700, radius: 5 });
  range(200).forEach(() => (pull(world, ball, { x: 1100, y: 100 }), step(playground)));
  const { x, y } = world.centre(ball);
  expect(x).toBeLessThan(300 + 0.75 * y);
  erase(world, ...ends);
  expect(world.rectangles).toEqual([]);
});

describe('the experiments show what they promise', () => {
  it('two gases reach the Maxwell–Boltzmann curve with their energy kept', () => {
    const playground = fresh('gases');
    const [before, { kinetic }] = [
      misfit(speedHistogram(playground.world)),
      energyOf(playground.world),
    ];
    run(playground, 5000);
    expect([
      before > 1,
      misfit(speedHistogram(playground.world)) < 0.2,
      energyOf(playground.world).kinetic / kinetic,
    ]).toEqual([true, true, expect.closeTo(1, 6)]);
  });

  it.each([1.6, 0.55])('the Galton board makes a bell at aspect %f', (aspect) => {
    const { world } = run(fresh('galton', aspect), 6000);
    const offsets = ballsOf(world).map((ball) => world.centre(ball).x - world.bounds.width / 2);
    const spread = Math.sqrt(
      offsets.reduce((sum, offset) => sum + offset ** 2, 0) / offsets.length,
    );
    const within = (spreads) =>
      offsets.filter((offset) => Math.abs(offset) < spreads * spread).length / offsets.length;
    expect(ballsOf(world).filter((ball) => world.centre(ball).y < 320).length).toBeLessThan(3);
    expect([spread > 40, within(1) > 0.58 && within(1) < 0.78, within(2) > 0.92]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('boxes report a near miss that circles do not, and both a true hit', () => {
    const counts = (aside) => {
      const [world, tests] = [new World({ x: 0, y: 0, width: 900, height: 900 }), new HitTests()];
      world.add({ x: 300 + aside, y: 300 - aside, radius: 20, vx: 2, vy: 2 });
      world.add({ x: 400, y: 400, radius: 20 });
      const crosses = range(100).flatMap(() => (world.step(), tests.watch(world)));
      return [tests.boxHits, tests.circleHits, crosses.length];
    };
    expect([counts(33), counts(0)]).toEqual([
      [1, 0, 1],
      [1, 1, 0],
    ]);
  });
});
