import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { contains, distance } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { refusalOf } from '../../../../testing/refusal';
import { TABLE } from '../table/table';
import { addTurtle, hold, launch, newTable, step } from './classic';
import { classicFormat } from './formats';
import { readObd } from './obd';

const { rectangles } = readObd(readFileSync('assets/tables/OBD.TXT', 'utf8'));

const emptyTable = (boxes, seed) => ({ ...newTable(boxes, Random.seeded(seed)), turtles: [] });
const run = (table, steps, onHit) => Array.from({ length: steps }, () => step(table, onHit));

function randomShot(table, remaining) {
  const { random, obstacles } = table;
  const wanted = { x: random.between(-320, 320), y: random.between(-240, 240) };
  const place = obstacles.isFree(wanted.x, wanted.y) ? wanted : obstacles.freeNear(wanted, 700);
  table.turtles = place ? [{ ...place, heading: random.between(0, 2 * Math.PI), remaining }] : [];
  return table.turtles[0];
}

it('1. has a table of 640 by 480 about its centre, with three bundled rectangles', () => {
  expect([TABLE, rectangles.length]).toEqual([{ x: -320, y: -240, width: 640, height: 480 }, 3]);
});

it('2. starts with no turtle, and makes them anywhere but in a rectangle', () => {
  const table = newTable(rectangles, Random.seeded(1));
  expect(table.turtles).toEqual([]);
  expect(addTurtle(table, { x: 10, y: 20 })).toMatchObject({ x: 10, y: 20 });
  expect(addTurtle(table, { x: -200, y: 172 }).y).toBeCloseTo(184, -0.5);
  expect(refusalOf(() => addTurtle(table, { x: -200, y: 169 }))).toMatch(/inside a rectangle/);
});

it('2 and 3. sends turtles away from the pointer, N times as far, and through each other', () => {
  const table = emptyTable([], 1);
  const moving = addTurtle(table, { x: 0, y: 0 });
  const still = addTurtle(table, { x: 30, y: 40 });
  launch(moving, { x: -3, y: -4 }, 20);
  run(table, 500);
  expect(distance(moving, { x: 60, y: 80 })).toBeLessThan(1e-9);
  expect(still).toMatchObject({ x: 30, y: 40 });
});

it('4. steps one unit, and turns to within 30° of the centre at a hit', () => {
  const table = emptyTable([{ x: 200, y: -100, width: 50, height: 200 }], 1);
  const turtle = addTurtle(table, { x: 0, y: 0 });
  launch(turtle, { x: -1000, y: 0 }, 100);
  const deviations = [];
  while (turtle.remaining > 0) {
    const before = { ...turtle };
    step(table, () => {
      const off = turtle.heading - Math.atan2(-before.y, -before.x);
      if (!turtle.following)
        deviations.push((Math.atan2(Math.sin(off), Math.cos(off)) * 180) / Math.PI);
    });
    if (Math.abs(distance(before, turtle) - 1) > 1e-9) expect.fail('A step was not one unit long.');
  }
  expect(Math.min(...deviations)).toSatisfy((least) => least >= -30 && least < -28);
  expect(Math.max(...deviations)).toSatisfy((most) => most <= 30 && most > 28);
});

it('5. lets one turtle be caught and launched again while another moves', () => {
  const table = emptyTable([], 1);
  const caught = addTurtle(table, { x: 0, y: 0 });
  const other = addTurtle(table, { x: 0, y: 50 });
  launch(caught, { x: -2, y: 0 }, 100);
  launch(other, { x: -2, y: 50 }, 100);
  run(table, 10);
  hold(caught, caught);
  run(table, 10);
  launch(caught, { x: 11, y: 0 }, 100);
  run(table, 10);
  expect([caught.x, other.x]).toEqual([0, 30]);
});

it('6. never enters a rectangle or leaves the table, and always ends', () => {
  const side = fc.integer({ min: 1, max: 300 });
  const box = fc.record({
    x: fc.integer({ min: -350, max: 300 }),
    y: fc.integer({ min: -260, max: 220 }),
    width: side,
    height: side,
  });
  fc.assert(
    fc.property(fc.array(box, { maxLength: 12 }), fc.nat(), (boxes, seed) => {
      const table = emptyTable(boxes, seed);
      const turtle = randomShot(table, 3000);
      fc.pre(turtle !== undefined);
      for (let steps = 0; steps < 3000; steps++) {
        step(table);
        if (
          !contains(TABLE, turtle.x, turtle.y) ||
          boxes.some((each) => contains(each, turtle.x, turtle.y))
        )
          return false;
      }
      return turtle.remaining === 0;
    }),
  );
});

it('6. traps at most one shot in ten', () => {
  const table = emptyTable(rectangles, 1);
  let trapped = 0;
  for (let shot = 0; shot < 400; shot++) {
    const turtle = randomShot(table, 10_000);
    while (turtle.remaining > 1000) step(table);
    const places = Array.from({ length: 1000 }, () => (step(table), [turtle.x, turtle.y]));
    const spread = (axis) =>
      Math.max(...places.map((place) => place[axis])) -
      Math.min(...places.map((place) => place[axis]));
    if (spread(0) <= 60 && spread(1) <= 60) trapped++;
  }
  expect(trapped).toBeLessThanOrEqual(40);
});

it('goes on from a save as the live table does', () => {
  const live = emptyTable(rectangles, 5);
  randomShot(live, 9000);
  run(live, 3000);
  const restored = classicFormat.decode(classicFormat.encode(live));
  [live, restored].forEach((table) => run(table, 6000));
  expect(restored.turtles).toEqual(live.turtles);
});
