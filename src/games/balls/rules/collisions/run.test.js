import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distance, range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { CRUSHED_BALLS } from '../../../../testing/crushed-balls';
import { centreOf, energyOf, isRight, momentumOf, runOf } from './run';
import { EXAMPLES, isValidSetUp, radiusOf, withBall, withPlane } from './set-up';

const close = (values, digits = 8) => values.map((value) => expect.closeTo(value, digits));
const hundredths = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
const speedsAfter = (setUp) => runOf(setUp).collisions[0].after.map(({ vx }) => vx);

function anySetUp(seed) {
  const random = Random.seeded(seed);
  let setUp = {
    ...withPlane(EXAMPLES.heavy, random.chance(0.5)),
    elasticity: random.pick([0, 0.3, 1]),
  };
  for (const ball of range(2 + random.below(4)))
    setUp = withBall(setUp, ball, {
      mass: random.pick([0.1, 1, 2.5, 10, 10]),
      x: random.between(0, 4),
      y: random.between(0.9, 1.5),
      vx: random.between(-5, 5),
      vy: random.between(-1, 1),
    });
  return setUp;
}

it('2 kg at 1 m/s on 1 kg at rest leaves 1/3 and 4/3 m/s, at the moment that they touch', () => {
  const [a, b] = EXAMPLES.heavy.balls;
  const { collisions } = runOf(EXAMPLES.heavy);
  expect([a.mass, a.vx, b.mass, b.vx, collisions.length]).toEqual([2, 1, 1, 0, 1]);
  expect(speedsAfter(EXAMPLES.heavy)).toEqual(close([1 / 3, 4 / 3], 10));
  expect(collisions[0].seconds).toBeCloseTo(b.x - a.x - radiusOf(a) - radiusOf(b), 10);
});

it('follows the closed form on a line, for any masses, speeds and elasticity', () => {
  const mass = hundredths(0.1, 10);
  fc.assert(
    fc.property(
      mass,
      mass,
      hundredths(0.3, 5),
      hundredths(-5, 0),
      hundredths(0, 1),
      (m, n, u, w, e) => {
        const [a, b] = EXAMPLES.heavy.balls;
        const balls = [
          { ...a, mass: m, vx: u },
          { ...b, mass: n, vx: w },
        ];
        expect(speedsAfter({ ...EXAMPLES.heavy, balls, elasticity: e })).toEqual(
          close([
            (m * u + n * w - n * e * (u - w)) / (m + n),
            (m * u + n * w + m * e * (u - w)) / (m + n),
          ]),
        );
      },
    ),
    { numRuns: 60 },
  );
});

it('sends equal masses off at a right angle after a glancing hit', () => {
  const [a, b] = runOf(EXAMPLES.glancing).collisions[0].after;
  // They touch with their centres 0.15 m apart sideways, and 0.3 m in all: at 30°.
  expect([a.vx, a.vy, b.vx, b.vy]).toEqual(
    close([1 / 4, Math.sqrt(3) / 4, 3 / 4, -Math.sqrt(3) / 4]),
  );
});

it('shows what each example is named for', () => {
  expect(speedsAfter(EXAMPLES.equal)).toEqual(close([0, 1]));
  expect(speedsAfter(EXAMPLES.light)[0]).toBeLessThan(0);
  expect(speedsAfter(EXAMPLES.sticky)).toEqual(close([0.5, 0.5]));
  expect(speedsAfter(EXAMPLES.row)).toEqual(close([0, 0, 0, 0, 1]));
  expect(Object.values(EXAMPLES).every(isValidSetUp)).toBe(true);
});

it.each([0.4, 0.41, 0.456])(
  'makes one table of a row that ends up moving as one, struck from %f m',
  (x) => {
    const { collisions } = runOf(withBall({ ...EXAMPLES.row, elasticity: 0 }, 0, { x }));
    expect(
      collisions.map(({ before, after }) =>
        [before, after].map((balls) => balls.map(({ vx }) => vx)),
      ),
    ).toEqual([[close([1, 0, 0, 0, 0]), close([0.2, 0.2, 0.2, 0.2, 0.2], 3)]]);
  },
);

it('tells a wall’s hit apart, in which the velocity turns round', () => {
  const { collisions } = runOf({ ...EXAMPLES.equal, hasWalls: true, elasticity: 0.5 });
  const { balls, before, after } = collisions.find(({ hasWall }) => hasWall);
  expect([balls, before[0].vx, after[0].vx]).toEqual([[1], ...close([0.75, -0.375])]);
});

it('keeps momentum in every table, and energy at elasticity 1, and the centre of mass moves evenly', () => {
  let tables = 0;
  for (const setUp of range(150).map(anySetUp)) {
    expect(isValidSetUp(setUp)).toBe(true);
    const { moments, collisions } = runOf(setUp);
    const [first, last] = [moments[0], moments.at(-1)].map(centreOf);
    expect(last.x).toBeCloseTo(first.x + (first.vx * (moments.length - 1)) / 60, 3);
    for (const { before, after } of collisions) {
      tables++;
      expect(Object.values(momentumOf(after))).toEqual(close(Object.values(momentumOf(before)), 6));
      if (setUp.elasticity === 1) expect(energyOf(after)).toBeCloseTo(energyOf(before), 6);
      else expect(energyOf(after)).toBeLessThan(energyOf(before));
    }
  }
  expect(tables).toBeGreaterThan(200);
});

/** The deepest that any two balls are inside each other during a run, in metres. */
const deepestOverlap = ({ moments }) =>
  Math.max(
    ...moments.flatMap((balls) =>
      balls.flatMap((a, index) =>
        balls.slice(0, index).map((b) => radiusOf(a) + radiusOf(b) - distance(a, b)),
      ),
    ),
  );

it.each([0, 0.05])(
  'jams light balls between a heavy one and a wall at elasticity %f',
  (elasticity) => {
    const balls = [0.8, 2, 2.9, 3.2, 3.5].map((x, index) =>
      index === 0 ? { mass: 10, x, y: 1.2, vx: 1, vy: 0 } : { mass: 0.1, x, y: 1.2, vx: 0, vy: 0 },
    );
    const run = runOf({ isPlane: false, hasWalls: true, elasticity, balls });
    const [heavy, light] = balls.map(radiusOf);
    const places = [8 * light + heavy, 7 * light, 5 * light, 3 * light, light].map(
      (gap) => 4 - gap,
    );
    expect(run.moments.at(-1).map(({ x }) => x)).toEqual(close(places, 4));
    expect(run.moments.at(-1).map(({ y }) => y)).toEqual(close(Array(5).fill(1.2)));
  },
);

it('never lets balls pass into each other between walls', () => {
  for (const seed of range(40))
    expect(deepestOverlap(runOf({ ...anySetUp(seed), hasWalls: true }))).toBeLessThan(1e-4);
});

it('stops early at a limit of hits, with the same moments up to there', () => {
  const { moments, isComplete } = runOf(CRUSHED_BALLS, 2000);
  expect([isComplete, moments.length > 1]).toEqual([false, true]);
  expect(runOf(CRUSHED_BALLS).moments.slice(0, moments.length)).toEqual(moments);
});

it.each([
  [0.33, true],
  [1 / 3, true],
  [0.3, false],
  [-0.33, false],
])('takes %f for a third: %s', (vx, verdict) => {
  expect(isRight({ vx, vy: 0 }, { vx: 1 / 3, vy: 0 })).toBe(verdict);
});
