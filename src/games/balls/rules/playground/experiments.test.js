// Tests each experiment against what its text promises. Each check is also run on a broken set-up, where it must fail.
import { describe, expect, it } from 'vitest';
import { distance, range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { METRE_A_SECOND } from '../labs/units';
import { setUp } from './experiments';
import { BOARD, binMiddle, binsOf, heapHeight, LAST_ROW } from './galton';
import { HitTests } from './hit-tests';
import { ballsOf, energyOf, kineticEnergyOf, speedHistogram } from './measures';
import { step } from './step';

/** The shapes of the field, as its width over its height. */
const DESKTOP = 1.6;
const PHONE = 0.6;

const run = (playground, steps) => (range(steps).forEach(() => step(playground)), playground);
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s', (_, aspect) => {
  const fresh = (experiment, seed = 1) => setUp(experiment, aspect, Random.seeded(seed));

  it('Newton’s cradle: only the last ball leaves, and in the other row two', () => {
    const moving = (playground) => {
      const { world } = run(playground, 55);
      return ballsOf(world).filter((ball) => world.speed(ball) > 1e-6);
    };
    // The rows are balls 0 to 5 and 6 to 12.
    expect(moving(fresh('cradle'))).toEqual([5, 11, 12]);
    const dull = fresh('cradle');
    dull.world.laws.restitution = 0.9;
    expect(moving(dull)).not.toEqual([5, 11, 12]);
  });

  it('the break: one ball’s energy is shared among fifteen, and each break ends differently', () => {
    const sharers = (playground) => {
      const { world } = playground;
      const shares = range(15).map(() => 0);
      const whole = kineticEnergyOf(world, [15]);
      for (let steps = 0; steps < 240; steps++) {
        step(playground);
        range(15).forEach(
          (ball) => (shares[ball] = Math.max(shares[ball], kineticEnergyOf(world, [ball]) / whole)),
        );
      }
      return shares.filter((share) => share > 0.0001 && share < 0.7).length;
    };
    expect(sharers(fresh('break'))).toBe(15);
    const missed = fresh('break');
    missed.world.place(15, 30, 30, aspect > 1 ? 22 : 0, aspect > 1 ? 0 : 22);
    expect(sharers(missed)).toBe(0);
    const apart = (seed) => {
      const [a, b] = [1, seed].map((each) => run(fresh('break', each), 240).world);
      return sum(range(16).map((ball) => distance(a.centre(ball), b.centre(ball)))) / 16;
    };
    expect([apart(2) > 100, apart(1)]).toEqual([true, 0]);
  });

  it('two gases: they mix, and the speeds settle on the curve with the energy kept', () => {
    const outcome = (playground) => {
      const { kinetic } = energyOf(playground.world);
      const { world } = run(playground, 9000);
      const [axis, side] = aspect > 1 ? ['x', 'width'] : ['y', 'height'];
      const hot = ballsOf(world).filter((ball) => world.tag(ball) === 0);
      const crossed = hot.filter((ball) => world.centre(ball)[axis] > world.bounds[side] / 2);
      const bins = speedHistogram(world, METRE_A_SECOND);
      return {
        energy: energyOf(world).kinetic / kinetic,
        areMixed: crossed.length > 0.15 * hot.length,
        fitsCurve:
          sum(bins.map(({ balls, expected }) => Math.abs(balls - expected))) < 0.2 * world.count,
      };
    };
    expect(outcome(fresh('gases'))).toEqual({
      energy: expect.closeTo(1, 6),
      areMixed: true,
      fitsCurve: true,
    });
    const shut = fresh('gases');
    const [first, second] = shut.world.rectangles;
    shut.world.setWalls([
      {
        ...first,
        width: second.x + second.width - first.x,
        height: second.y + second.height - first.y,
      },
    ]);
    expect(outcome(shut)).toMatchObject({ areMixed: false, fitsCurve: false });
  });

  it('Brownian motion: the large ball wanders, and does not fly straight', () => {
    const wandering = (playgrounds) => {
      const paths = playgrounds.map((each) =>
        range(25).map(() => ({ ...run(each, 60).world.centre(0) })),
      );
      const squared = (lag) =>
        sum(
          paths.flatMap((path) => path.slice(lag).map((to, from) => distance(path[from], to) ** 2)),
        ) /
        (25 - lag);
      // Three times as long gives 9 times as much for a straight flight, and 3 for a ball that would not coast at all.
      return squared(3) / squared(1);
    };
    const ratio = wandering(range(5).map((seed) => fresh('brownian', seed)));

    expect([ratio > 2, ratio < 6.5]).toEqual([true, true]);
    const alone = fresh('brownian');
    while (alone.world.count > 1) alone.world.remove(1);
    alone.world.setVelocity(0, 0.1, 0.1);
    expect(wandering([alone])).toBeCloseTo(9);
  });

  it('boxes against circles: a cross for hits that only boxes report, and none where the circles met', () => {
    const tally = (playground) => {
      const tests = new HitTests();
      const crosses = sum(range(3000).map(() => tests.watch(run(playground, 1).world).length));
      return { crosses, more: tests.boxHits - tests.circleHits, circles: tests.circleHits };
    };
    const { crosses, more, circles } = tally(fresh('boxes'));
    // A few boxes may still overlap, and be undecided.
    expect([crosses > 10, circles > 10, Math.abs(more - crosses) <= 3]).toEqual([true, true, true]);
    const headOn = fresh('boxes');
    while (headOn.world.count > 2) headOn.world.remove(2);
    range(2).forEach((ball) => headOn.world.place(ball, 100 + 300 * ball, 300, 3 - 7 * ball, 0));
    expect(tally(headOn)).toMatchObject({
      crosses: 0,
      circles: expect.toSatisfy((hits) => hits > 5),
    });
  });
});

// The board is the same on every screen, so a desktop and a phone share its six seeds.
it('the Galton board: its bins follow the binomial, whose line lies on the heaps', () => {
  const fresh = (seed) => setUp('galton', seed % 2 === 0 ? DESKTOP : PHONE, Random.seeded(seed));
  const BINOMIAL = [1, 8, 28, 56, 70, 56, 28, 8, 1].map((ways) => ways / 256);
  const chiSquared = (counts) =>
    sum(
      counts.map(
        (count, bin) => (count - sum(counts) * BINOMIAL[bin]) ** 2 / (sum(counts) * BINOMIAL[bin]),
      ),
    );
  const countsOf = ({ world }) => binsOf(world).map(({ balls }) => balls);
  const boards = range(6).map((seed) => run(fresh(seed), 5200));
  const together = range(9).map((bin) => sum(boards.map((board) => countsOf(board)[bin])));
  // With 8 degrees of freedom, a true binomial is above 26.1 once in a thousand times.
  expect(sum(together)).toBe(6 * BOARD.balls);
  expect(
    Math.max(chiSquared(together), ...boards.map((board) => chiSquared(countsOf(board)))),
  ).toBeLessThan(26.1);

  for (const { world } of boards.slice(0, 2)) {
    const { balls, expected } = binsOf(world)[4];
    const top = Math.min(
      ...ballsOf(world)
        .map((ball) => world.centre(ball))
        .filter(({ x }) => Math.abs(x - binMiddle(world, 4)) < 20)
        .map(({ y }) => y - BOARD.ball),
    );
    expect([expected, top > LAST_ROW]).toEqual([BOARD.balls * BINOMIAL[4], true]);
    expect(Math.abs(heapHeight(balls, BOARD.ball) / (world.bounds.height - top) - 1)).toBeLessThan(
      0.07,
    );
  }

  const leaning = fresh(1);
  leaning.world.laws.gravityX = 0.05;
  expect(chiSquared(countsOf(run(leaning, 1500)))).toBeGreaterThan(26.1);
});
