import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { setUp } from '../rules/playground/experiments';
import { playgroundFormat, readPlayground } from '../rules/playground/formats';
import { refusalOf } from '../../../testing/refusal';

it.each([5001, 6000])('refuses a playground file of %i balls', (count) => {
  const playground = setUp('free', 1, Random.seeded(1));
  range(count - playground.world.count).forEach(() =>
    playground.world.add({ x: 9, y: 9, radius: 3 }),
  );
  expect(refusalOf(() => readPlayground(playgroundFormat.encode(playground)))).toBe(
    `Balls: this has ${count}, and the limit is 5000.`,
  );
});
