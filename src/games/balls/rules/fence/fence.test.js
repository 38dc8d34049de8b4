import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { FIELD, grow, newLevel, phaseOf, step } from './fence';
import { percentFilled } from './yard';
import { fenceFormat } from '../formats';

/** Three balls that shuttle up and down at these x. */
function shuttling(...xs) {
  const fence = newLevel(1, 0, Random.seeded(1));
  xs.forEach((x, ball) => fence.world.place(ball, x, 100, 0, 2));
  return fence;
}

function build(fence, ...wall) {
  expect(grow(fence, ...wall)).toBe(true);
  while (fence.growing) step(fence);
  return fence;
}

it('starts with three balls, and has one more on each level', () => {
  expect(
    [1, 2]
      .map((level) => newLevel(level, 0, Random.seeded(1)))
      .map(({ world, lives }) => [world.count, lives]),
  ).toEqual([
    [3, 3],
    [4, 4],
  ]);
});

it('fills only the side with no ball, and is cleared at 75%', () => {
  expect(percentFilled(build(shuttling(30, 60, 500), 15, 10, true))).toBe(3);
  const fence = build(shuttling(30, 60, 90), 8, 10, true);
  expect([percentFilled(fence), phaseOf(fence), grow(fence, 20, 5, true)]).toEqual([
    73,
    'playing',
    false,
  ]);
  expect([phaseOf(build(fence, 7, 3, true)), fence.score]).toEqual(['cleared', 760 + 300 + 40]);
});

it('loses a life for each wall that a ball touches, and then the game', () => {
  const fence = shuttling(30, 60, 90);
  range(3).forEach(() => build(fence, 1, Math.floor(fence.world.centre(0).y / 20), false));
  expect([fence.lives, phaseOf(fence), percentFilled(fence)]).toEqual([0, 'lost', 0]);
});

it('never walls a ball in, and survives saving at any moment', () => {
  const wall = fc.tuple(fc.nat(FIELD.columns - 1), fc.nat(FIELD.rows - 1), fc.boolean());
  fc.assert(
    fc.property(fc.nat(), fc.array(wall, { minLength: 10, maxLength: 25 }), (seed, walls) => {
      let fence = { ...newLevel(3, 0, Random.seeded(seed)), lives: 99 };
      for (const each of walls) {
        grow(fence, ...each);
        range(40).forEach(() => step(fence));
        fence = fenceFormat.decode(fenceFormat.encode(fence));
        const cells = range(fence.world.count).map(
          (ball) =>
            Math.floor(fence.world.centre(ball).y / 20) * FIELD.columns +
            Math.floor(fence.world.centre(ball).x / 20),
        );
        expect(cells.map((cell) => fence.filled[cell])).toEqual([0, 0, 0, 0, 0]);
      }
    }),
    { numRuns: 30 },
  );
});
