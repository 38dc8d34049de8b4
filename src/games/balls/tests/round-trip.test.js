// Whatever the arcade writes, it can read.
import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { setUp } from '../rules/playground/experiments';
import { playgroundFormat } from '../rules/playground/formats';
import { resize, step } from '../rules/playground/playground';
import { coverOf } from '../../../physics/stored';

it('the Galton board pours no more than it holds, at any size', () => {
  const playground = setUp('galton', 1.6, Random.seeded(1));
  resize(playground, 40);
  range(1500).forEach(() => step(playground));
  expect(coverOf(playground.world)).toBeLessThan(0.5);
  const opened = playgroundFormat.decode(playgroundFormat.encode(playground));
  expect(opened.world.save()).toEqual(playground.world.save());
});
