import { expect, it } from 'vitest';
import { powerOf } from '../physics/pull';

it('a pull cancels at the turtle, and reaches full power however near the edge it starts', () => {
  const screen = { x: 0, y: 0, width: 320, height: 568 };
  const scale = { slack: 12, longest: 110 };
  expect(
    [
      [105, 100],
      [161, 100],
      [300, 100],
    ].map(([x, y]) => powerOf({ x: 100, y: 100 }, { x, y }, screen, scale)),
  ).toEqual([0, 0.5, 1]);
  expect(
    [
      [0, 15],
      [15, 0],
      [0, 0],
      [0, 40],
    ].map(([x, y]) => powerOf({ x: 15, y: 15 }, { x, y }, screen, scale)),
  ).toEqual([1, 1, 1, 1]);
});
