import { expect, it } from 'vitest';
import { hashOf } from '../core/bytes';
import * as exact from './exact-math';
import { range } from '../core/geometry';
import { Random } from '../core/random';

const ARGUMENTS = {
  sin: (random) => [random.between(-50, 50)],
  cos: (random) => [random.between(-50, 50)],
  atan2: (random) => [random.between(-9, 9), random.between(-9, 9)],
  log: (random) => [random.between(0, 1) * exact.power(10, random.below(200) - 100)],
  exp: (random) => [random.between(-1, 1) * random.pick([1, 700])],
};

function samplesOf(name) {
  const random = Random.seeded(name);
  return range(5000).map(() => ARGUMENTS[name](random));
}

it.each(Object.keys(ARGUMENTS))('%s is within two last bits of the engine’s own', (name) => {
  const errors = samplesOf(name).map((each) =>
    Math.abs(exact[name](...each) / Math[name](...each) - 1),
  );
  expect(Math.max(...errors)).toBeLessThanOrEqual(2 * Number.EPSILON);
});

// The hashes are those of Node 20's `Math`, with which the stored seeds and links were tested.
it.each([
  ['sin', 171811502],
  ['cos', 405779498],
  ['atan2', 372588152],
  ['log', -1693021149],
  ['exp', 315384554],
])('%s keeps its very bits', (name, hash) => {
  const results = samplesOf(name).map((each) => exact[name](...each));
  expect(hashOf(results.join())).toBe(hash);
});

it('agrees with the engine at zeros and at the ends of the range', () => {
  const cases = [
    ...[0, -0, Math.PI, NaN].flatMap((angle) => [
      ['sin', angle],
      ['cos', angle],
    ]),
    ...[0, -0, 1, -1].flatMap((y) => [0, -0, 1, -1].map((x) => ['atan2', y, x])),
    ...[0, 1, -1, Infinity, NaN, Number.MAX_VALUE].map((value) => ['log', value]),
    ...[0, -745, -746, 710, -Infinity, Infinity, NaN].map((value) => ['exp', value]),
  ];
  for (const [name, ...values] of cases)
    expect(exact[name](...values), `${name}(${values})`).toBe(Math[name](...values));
  expect(exact.log(Number.MIN_VALUE)).toBeCloseTo(-744.44007192138, 9);
  expect([exact.power(3, 4), exact.power(7, 0), exact.power(10, -2)]).toEqual([81, 1, 0.01]);
});
