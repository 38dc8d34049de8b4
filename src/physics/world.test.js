import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../core/geometry';
import { Random } from '../core/random';
import { StepClock } from '../engine/step-clock';
import { STEPS_PER_SECOND, World } from './world';

const BOX = { x: 0, y: 0, width: 1000, height: 700 };
const between = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const run = (world, steps) => range(steps).forEach(() => world.step());
const velocity = (world, disc) => [world.vx(disc), world.vy(disc)];
const total = (world, each) => range(world.count).reduce((sum, disc) => sum + each(disc), 0);
const energy = (world) =>
  total(
    world,
    (disc) =>
      world.mass(disc) *
      (0.5 * (world.vx(disc) ** 2 + world.vy(disc) ** 2) +
        world.laws.gravityY * (700 - world.centre(disc).y + world.vy(disc) / 2)),
  );
const degreesApart = ([ax, ay], [bx, by]) =>
  Math.abs(Math.atan2(ax * by - ay * bx, ax * bx + ay * by)) * (180 / Math.PI);
const reflected = ([vx, vy], [nx, ny], fraction = 2) => [
  vx - fraction * (vx * nx + vy * ny) * nx,
  vy - fraction * (vx * nx + vy * ny) * ny,
];

function untilHit(world) {
  for (let steps = 0; world.hits.count === 0 && steps < 5000; steps++) world.step();
  expect(world.hits.count).toBe(1);
}

function gas(count, laws, speed = 4, seed = 1) {
  const world = new World(BOX, laws);
  const random = Random.seeded(seed);
  for (const index of range(count)) {
    const vx = random.between(-speed, speed);
    const vy = random.between(-speed, speed);
    world.add({
      x: 40 + (index % 24) * 40,
      y: 40 + Math.floor(index / 24) * 40,
      radius: random.between(7, 15),
      vx,
      vy,
    });
  }
  return world;
}

function deepestOverlap(world) {
  let deepest = 0;
  for (const a of range(world.count)) {
    for (let b = 0; b < a; b++) {
      const apart = Math.hypot(
        world.centre(a).x - world.centre(b).x,
        world.centre(a).y - world.centre(b).y,
      );
      deepest = Math.max(deepest, world.radius(a) + world.radius(b) - apart);
    }
  }
  return deepest;
}

describe('a hit leaves within 0.01° of the closed form', () => {
  const speed = between(0.2, 60);

  it('for two discs of any masses', () => {
    fc.assert(
      fc.property(speed, between(-0.99, 0.99), between(0.1, 10), (vx, offset, mass) => {
        fc.pre(Math.abs(offset) > 0.01);
        const world = new World(BOX);
        world.add({ x: 400, y: 350 + 25 * offset, radius: 10, mass: 1, vx });
        world.add({ x: 500, y: 350, radius: 15, mass });
        untilHit(world);
        const normal = [Math.sqrt(1 - offset ** 2), -offset];
        expect(degreesApart(velocity(world, 1), normal)).toBeLessThan(0.01);
        expect(
          degreesApart(velocity(world, 0), reflected([vx, 0], normal, (2 * mass) / (1 + mass))),
        ).toBeLessThan(0.01);
        expect([world.vx(0) + mass * world.vx(1), world.vy(0) + mass * world.vy(1)]).toEqual([
          expect.closeTo(vx, 9),
          expect.closeTo(0, 9),
        ]);
      }),
    );
  });

  it.each([
    ['the edge', []],
    ['a face', [{ x: 600, y: 0, width: 2, height: 700 }]],
  ])('for %s', (_, rectangles) => {
    fc.assert(
      fc.property(speed, between(-0.5, 0.5), (vx, slope) => {
        const world = new World(BOX);
        world.setWalls(rectangles);
        world.add({ x: 500, y: 350, radius: 10, vx, vy: vx * slope });
        untilHit(world);
        expect(degreesApart(velocity(world, 0), [-1, slope])).toBeLessThan(0.01);
      }),
    );
  });

  it('for a corner', () => {
    fc.assert(
      fc.property(
        speed,
        between(0.01, 0.99),
        fc.constantFrom(-1, 1),
        fc.constantFrom(-1, 1),
        (pace, offset, across, down) => {
          const world = new World(BOX);
          world.setWalls([{ x: 450, y: 300, width: 100, height: 100 }]);
          world.add({
            x: 500 + 150 * across,
            y: 350 + down * (50 + 10 * offset),
            radius: 10,
            vx: -pace * across,
          });
          untilHit(world);
          expect(
            degreesApart(
              velocity(world, 0),
              reflected([-across, 0], [across * Math.sqrt(1 - offset ** 2), down * offset]),
            ),
          ).toBeLessThan(0.01);
        },
      ),
    );
  });
});

it.each([{}, { gravityY: 0.25, restitution: 0.6 }])(
  'rolls over seams without a bump under %j',
  (laws) => {
    const world = new World(BOX, laws);
    world.setWalls(
      range(10).map((index) => ({ x: 100 * index, y: 400, width: 100, height: 20 + index })),
    );
    world.add({ x: 20, y: 390, radius: 10, vx: 3.7 });
    for (let step = 0; step < 250; step++) {
      world.step();
      expect([world.centre(0).y, world.vx(0), world.hits.count]).toEqual([
        expect.closeTo(390, 9),
        expect.closeTo(3.7, 9),
        0,
      ]);
    }
  },
);

describe('with restitution 1', () => {
  it.each([0, 0.1])('200 balls keep their energy for ten minutes, with gravity %f', (gravityY) => {
    const world = gas(200, { gravityY });
    const before = energy(world);
    run(world, 600 * STEPS_PER_SECOND);
    expect(Math.abs(energy(world) / before - 1)).toBeLessThan(1e-4);
    expect(deepestOverlap(world)).toBeLessThan(1e-6);
  });

  it('hits between discs keep momentum', () => {
    const world = gas(200);
    const momentum = () => [
      total(world, (disc) => world.mass(disc) * world.vx(disc)),
      total(world, (disc) => world.mass(disc) * world.vy(disc)),
    ];
    let checked = 0;
    for (let step = 0; step < 2000; step++) {
      const before = momentum();
      world.step();
      if (range(world.hits.count).some((index) => world.hits.at(index).wall !== undefined))
        continue;
      expect(momentum()).toEqual(before.map((value) => expect.closeTo(value, 7)));
      checked += world.hits.count;
    }
    expect(checked).toBeGreaterThan(1000);
  });

  it.each([1, 2])('a row of five passes on the hit of %i', (thrown) => {
    const world = new World(BOX);
    range(thrown).forEach((index) => world.add({ x: 100 + 20 * index, y: 350, radius: 10, vx: 7 }));
    range(5).forEach((index) => world.add({ x: 300 + 20 * index, y: 350, radius: 10 }));
    let heard = 0;
    for (let step = 0; step < 40; step++) {
      world.step();
      heard += world.hits.count;
    }
    expect(range(world.count).map((disc) => world.vx(disc))).toEqual(
      range(world.count).map((disc) => expect.closeTo(disc < 5 ? 0 : 7, 9)),
    );
    expect(heard).toBe(5 * thrown);
  });
});

it.each([{}, { gravityX: 1, restitution: 0.3 }])(
  'lets nothing through a 2-unit wall under %j',
  (laws) => {
    fc.assert(
      fc.property(fc.nat(), between(1, 400), (seed, speed) => {
        const world = new World(BOX, laws);
        const random = Random.seeded(seed);
        world.setWalls([
          { x: 150, y: 0, width: 2, height: 333 },
          { x: 150, y: 333, width: 2, height: 367 },
        ]);
        for (let count = 0; count < 80; count++) {
          world.add({
            x: random.between(30, 120),
            y: random.between(300, 400),
            radius: random.between(2, 20),
            vx: random.between(-speed, speed),
            vy: random.between(-speed, speed),
          });
        }
        return range(50).every(
          () => (
            world.step(),
            range(80)
              .map((disc) => world.centre(disc))
              .every(({ x, y }) => x > 0 && x < 150 && y > 0 && y < 700)
          ),
        );
      }),
      { numRuns: 25 },
    );
  },
);

it('lets no disc through another', () => {
  const world = new World(BOX);
  world.add({ x: 100, y: 350, radius: 2, vx: 333 });
  world.add({ x: 900, y: 350, radius: 2, vx: -271 });
  expect(range(500).every(() => (world.step(), world.centre(0).x < world.centre(1).x))).toBe(true);
});

it('parts balls that were made on one spot, gently', () => {
  const world = new World(BOX);
  range(20).forEach(() => world.add({ x: 500, y: 350, radius: 10 }));
  let longestMove = 0;
  for (let step = 0; step < 300; step++) {
    const before = range(20).map((disc) => ({ ...world.centre(disc) }));
    world.step();
    before.forEach(
      ({ x, y }, disc) =>
        (longestMove = Math.max(
          longestMove,
          Math.hypot(world.centre(disc).x - x, world.centre(disc).y - y),
        )),
    );
  }
  expect(deepestOverlap(world)).toBeLessThan(0.01);
  expect([energy(world), longestMove < 6]).toEqual([0, true]);
});

it.each([0, 0.5, 0.9])('brings a pile of 300 to rest at restitution %f', (restitution) => {
  const world = gas(300, { gravityY: 0.25, restitution });
  run(world, 40 * STEPS_PER_SECOND);
  const before = range(300).map((disc) => ({ ...world.centre(disc) }));
  let farthest = 0;
  for (let step = 0; step < STEPS_PER_SECOND; step++) {
    world.step();
    before.forEach(
      ({ x, y }, disc) =>
        (farthest = Math.max(
          farthest,
          Math.hypot(world.centre(disc).x - x, world.centre(disc).y - y),
        )),
    );
  }
  expect(farthest).toBeLessThan(0.05);
  expect(deepestOverlap(world)).toBeLessThan(0.5);
});

it('bounces a disc off a clump that it was falling with, in the step in which the clump lands', () => {
  const world = new World(BOX, { gravityY: 0.3, restitution: 0.5 });
  const rowY = (row) => BOX.height - 10 - row * 10 * Math.sqrt(3);
  for (const row of range(2))
    for (const column of range(21))
      world.add({ x: 100 + 20 * column + 10 * row, y: rowY(row), radius: 10, vy: 10 });
  const follower = world.add({ x: 310, y: rowY(1) - 23, radius: 10, vy: 10 });
  world.step();
  const below = world.centre(21 + 10);
  expect(below.y - world.centre(follower).y).toBeGreaterThanOrEqual(20);
});

describe('a deep heap', () => {
  function heap() {
    const world = new World({ ...BOX, width: 300 }, { gravityY: 0.3, restitution: 0.5 });
    const random = Random.seeded(1);
    range(1100).forEach(() =>
      world.add({ x: random.between(5, 295), y: random.between(5, 695), radius: 5 }),
    );
    range(1800).some(() => (world.step(), world.isAtRest));
    return world;
  }
  const placesOf = (world) => range(world.count).map((disc) => ({ ...world.centre(disc) }));

  it('comes to rest without being crushed, and then does not creep, also after a save', () => {
    const world = heap();
    const places = placesOf(world);
    const loaded = new World(BOX).load(world.save());
    [world, loaded].forEach((each) => run(each, 600));
    expect([placesOf(world), placesOf(loaded)]).toEqual([places, places]);
    expect(deepestOverlap(world)).toBeLessThan(0.5);
  });

  it.each([
    [
      'a ball is taken from under it',
      (world) =>
        range(world.count)
          .reverse()
          .forEach((disc) => world.centre(disc).y > 680 && world.remove(disc)),
    ],
    ['gravity turns', (world) => (world.laws.gravityY = -0.3)],
    [
      'a ball is thrown',
      (world) =>
        world.setVelocity(
          placesOf(world).findIndex(
            ({ y }) => y === Math.min(...placesOf(world).map((at) => at.y)),
          ),
          0,
          -9,
        ),
    ],
    ['its floor goes', (world) => world.setWalls([], { ...world.bounds, height: 900 })],
  ])('wakes when %s', (_, change) => {
    const world = heap();
    change(world);
    const places = placesOf(world);
    run(world, 20);
    expect(
      Math.max(...placesOf(world).map(({ y }, disc) => Math.abs(y - places[disc].y))),
    ).toBeGreaterThan(10);
  });
});

it('finds the same hits in a crowd as among few, with large and fast discs in it', () => {
  const [crowd, few] = [false, true].map((stopsCrushed) => {
    const world = new World({ x: 0, y: 0, width: 2000, height: 1500 });
    const random = Random.seeded(3);
    // A world that stops crushed discs always uses the plain grid.
    world.stopsCrushed = stopsCrushed;
    for (const index of range(1200)) {
      const speed = index % 50 === 0 ? 60 : 4;
      world.add({
        x: 25 + (index % 40) * 50,
        y: 25 + Math.floor(index / 40) * 50,
        radius: index % 37 === 0 ? 24 : random.between(3, 10),
        vx: random.between(-speed, speed),
        vy: random.between(-speed, speed),
      });
    }
    return range(40).map(
      () => (world.step(), range(world.hits.count).map((index) => world.hits.at(index).time)),
    );
  });
  expect(crowd.flat().length).toBeGreaterThan(1000);
  expect(crowd.flat()).toEqual(few.flat().map((time) => expect.closeTo(time, 5)));
});

it('finds the hits of discs that a hit has sent further than any disc was going', () => {
  for (const seed of range(12)) {
    const [crowd, few] = [false, true].map((stopsCrushed) => {
      const world = new World({ x: 0, y: 0, width: 480, height: 360 });
      const random = Random.seeded(seed);
      world.stopsCrushed = stopsCrushed;
      for (const index of range(1200))
        world.add({
          x: 6 + (index % 40) * 12 + random.between(-3, 3),
          y: 6 + Math.floor(index / 40) * 12 + random.between(-3, 3),
          radius: 1.5,
          // A light disc leaves a heavy one at up to three times its speed.
          mass: index % 2 === 0 ? 1 : 20,
          vy: random.between(-30, 30),
        });
      world.step();
      return range(world.hits.count).map((index) => world.hits.at(index).time);
    });
    expect(crowd.length).toBeGreaterThan(100);
    expect(crowd).toEqual(few.map((time) => expect.closeTo(time, 5)));
  }
});

describe.each([{}, { gravityY: 0.25, restitution: 0.5 }])('the same bits under %j', (laws) => {
  it('come at every frame rate', () => {
    const [first, ...others] = [30, 60, 144].map((rate) => {
      const world = gas(100, laws);
      const clock = new StepClock();
      range(5 * rate).forEach(() => run(world, clock.due(1000 / rate, STEPS_PER_SECOND)));
      return world.save();
    });
    expect(others).toEqual([first, first]);
  });

  it('come from a stored world, even one loaded over another', () => {
    const live = gas(200, laws);
    live.setWalls([{ x: 300, y: 500, width: 200, height: 30 }]);
    run(live, 300);
    const used = gas(50, { gravityX: 1, restitution: 0 }, 9, 2);
    run(used, 100);
    used.load(live.save());
    [live, used].forEach((world) => run(world, 600));
    expect(used.save()).toEqual(live.save());
  });
});
