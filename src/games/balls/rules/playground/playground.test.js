import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { World } from '../../../../physics/world';
import { isInWall, pull, resize } from './balls';
import { setCount, setSpeed } from './dials';
import { drawWall, erase } from './drawing';
import { setUp } from './experiments';
import { playgroundFormat } from './formats';
import { HitTests } from './hit-tests';
import { ballsOf, energyOf } from './measures';
import { EXPERIMENTS } from './playground';
import { step } from './step';

const fresh = (experiment, aspect = 1.5) => setUp(experiment, aspect, Random.seeded(1));
const run = (playground, steps) => (range(steps).forEach(() => step(playground)), playground);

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

it('keeps the Brownian ball’s mass when Size is moved and moved back', () => {
  const playground = fresh('brownian');
  for (const size of [3, 60, 9, 5]) resize(playground, size);
  expect([playground.world.mass(0), playground.world.radius(0)]).toEqual([
    expect.closeTo(400, 9),
    expect.closeTo(44, 9),
  ]);
});

it('counts energy in joules', () => {
  const world = new World({ x: 0, y: 0, width: 900, height: 900 }, { gravityY: 981 / 3600 });
  // 2 kg at 3 m/s, 5 m above the floor.
  world.add({ x: 400, y: 400, radius: 20, mass: 2000, vx: 5 });
  expect(energyOf(world)).toEqual({ kinetic: expect.closeTo(9), potential: expect.closeTo(98.1) });
});

it('boxes report a near miss that circles do not, and both a true hit', () => {
  const counts = (aside) => {
    const world = new World({ x: 0, y: 0, width: 900, height: 900 });
    const tests = new HitTests();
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
