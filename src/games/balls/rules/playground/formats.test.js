import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { coverOf } from '../../../../physics/stored';
import { refusalOf } from '../../../../testing/refusal';
import { resize } from './balls';
import { drawWall } from './drawing';
import { setUp } from './experiments';
import { playgroundFormat, readPlayground } from './formats';
import { MOST_OVERLAPS } from './hit-tests';
import { step } from './step';

/** The text of a playground whose stored data has been changed. */
function edited(playground, change) {
  const save = JSON.parse(playgroundFormat.encode(playground));
  change(save.data);
  return JSON.stringify(save);
}

it.each([5001, 6000])('refuses a playground file of %i balls', (count) => {
  const playground = setUp('free', 1, Random.seeded(1));
  range(count - playground.world.count).forEach(() =>
    playground.world.add({ x: 9, y: 9, radius: 3 }),
  );
  expect(refusalOf(() => readPlayground(playgroundFormat.encode(playground)))).toBe(
    `Balls: this has ${count}, and the limit is 5000.`,
  );
});

it('the Galton board pours no more than it holds, at any size', () => {
  const playground = setUp('galton', 1.6, Random.seeded(1));
  resize(playground, 40);
  range(1500).forEach(() => step(playground));
  expect(coverOf(playground.world)).toBeLessThan(0.5);
  const opened = playgroundFormat.decode(playgroundFormat.encode(playground));
  expect(opened.world.save()).toEqual(playground.world.save());
});

it.each(['gases', 'galton'])('opens %s with a brick on every square', (experiment) => {
  const playground = setUp(experiment, 1.6, Random.seeded(1));
  const { width, height } = playground.world.bounds;
  for (let y = 10; y < height; y += 20) drawWall(playground.world, { x: 0, y }, { x: width, y });
  const { world } = readPlayground(playgroundFormat.encode(playground));
  expect(world.rectangles.length).toBeGreaterThan((width * height) / 400);
});

it('refuses walls that are stacked on one spot', () => {
  const text = edited(setUp('free', 1, Random.seeded(1)), ({ world }) => {
    world.rectangles = range(17).map(() => ({ x: 0, y: 0, width: 20, height: 20 }));
  });
  expect(refusalOf(() => readPlayground(text))).toContain('damaged');
});

it('opens a heap on one spot, and follows only so many of its pairs', () => {
  const playground = setUp('boxes', 1, Random.seeded(1));
  range(600).forEach(() => playground.world.add({ x: 200, y: 200, radius: 3 }));
  step(playground);
  expect(playground.hitTests.meetings.size).toBe(MOST_OVERLAPS);
  const text = edited(playground, ({ world, hitTests }) => {
    world.impulses = 'A'.repeat(2_400_000);
    hitTests.meetings.push([1, true], [2, true]);
  });

  const { world, hitTests } = readPlayground(text);

  expect(world.save().discs).toEqual(playground.world.save().discs);
  expect([world.save().impulses.length, hitTests.meetings.size]).toEqual([0, MOST_OVERLAPS]);
});
