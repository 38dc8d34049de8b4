import { expect, it } from 'vitest';
import { distance, length } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { arcade } from '../../../../testing/arcade-physics';
import { addBall, BALL_COUNT, newCourt, reshape, SPEED, STEPS_PER_SECOND } from './classic';

/** How deeply two boxes overlap. It is negative for boxes that are apart. */
const depthOf = (a, b) =>
  Math.min(
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  );

function afterSteps(steps, ...balls) {
  const court = {
    width: 800,
    height: 600,
    hits: 0,
    balls: balls.map((ball) => ({ width: 60, height: 60, ...ball })),
  };
  const physics = arcade();
  const hits = [];
  for (let step = 0; step < steps; step++) physics.step(court, 120, (hit) => hits.push(hit));
  return { ...court, seen: hits };
}

it('1. starts with five balls that move at the set speed', () => {
  expect(newCourt(Random.seeded(1)).balls).toHaveLength(5);
  const [ball] = afterSteps(STEPS_PER_SECOND, { x: 100, y: 100, dx: 0.6, dy: 0.8 }).balls;
  expect([ball.x, ball.y]).toEqual([expect.closeTo(172), expect.closeTo(196)]);
});

it('2. gives a ball its picture’s shape', () => {
  expect(addBall(newCourt(Random.seeded(1)), { picture: 'own', aspect: 2 })).toMatchObject({
    width: 68,
    height: 34,
  });
});

it('3. turns a ball at the border, and counts the hit', () => {
  const { balls, hits } = afterSteps(20, { x: 5, y: 100, dx: -0.6, dy: 0.8 });
  expect([balls[0].dx, balls[0].dy, hits]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8), 1]);
});

it('3. sees a hit where only the boxes’ corners meet, and reports their overlap', () => {
  const { balls, seen } = afterSteps(
    30,
    { x: 100, y: 100, dx: 1, dy: 0 },
    { x: 181, y: 150, dx: -1, dy: 0 },
  );
  expect(balls.map(({ dx }) => dx)).toEqual([-1, 1]);
  expect(seen).toEqual([{ kind: 'ball', overlap: { x: 170, y: 150, width: 1, height: 10 } }]);
});

it('3. keeps a ball moving when the swap would leave it no velocity', () => {
  const { balls } = afterSteps(
    12,
    { x: 100, y: 100, dx: 1, dy: 0 },
    { x: 165.5, y: 100, dx: 0, dy: 1 },
  );
  expect(balls.map(({ dx, dy }) => Math.hypot(dx, dy))).toEqual([
    expect.closeTo(1),
    expect.closeTo(1),
  ]);
});

it.each([
  [5, 200],
  [BALL_COUNT.max, SPEED.max],
  [BALL_COUNT.max, SPEED.min],
])(
  '4. runs %i balls at speed %i for ten minutes of resizing: none sticks, escapes, stops or speeds up',
  (count, speed) => {
    const random = Random.seeded(count + speed);
    const court = newCourt(random);
    while (court.balls.length < count)
      addBall(court, { picture: 'any', aspect: random.pick([1, 1, 0.5, 3]) });
    const physics = arcade();
    const together = new Map();
    const worst = { outside: 0, speedError: 0, stepsTogether: 0, leastTravel: Infinity };
    for (let period = 0; period < 30; period++) {
      reshape(court, random.between(0.3, 3));
      const travel = court.balls.map(() => 0);
      for (let step = 0; step < 20 * STEPS_PER_SECOND; step++) {
        const before = court.balls.map(({ x, y }) => ({ x, y }));
        physics.step(court, speed);
        court.balls.forEach((ball, index) => {
          travel[index] += distance(ball, before[index]);
          worst.outside = Math.max(
            worst.outside,
            -ball.x,
            -ball.y,
            ball.x + ball.width - court.width,
            ball.y + ball.height - court.height,
          );
          worst.speedError = Math.max(worst.speedError, Math.abs(length(ball.dx, ball.dy) - 1));
          const overlaps = court.balls.some(
            (other) => other !== ball && depthOf(ball, other) > 0.01,
          );
          together.set(ball, overlaps ? (together.get(ball) ?? 0) + 1 : 0);
          worst.stepsTogether = Math.max(worst.stepsTogether, together.get(ball));
        });
      }
      worst.leastTravel = Math.min(worst.leastTravel, ...travel);
    }
    expect(worst.outside).toBeLessThan(1e-9);
    expect(worst.speedError).toBeLessThan(1e-9);
    expect(worst.stepsTogether).toBeLessThan(STEPS_PER_SECOND / 4);
    expect(worst.leastTravel).toBeGreaterThan(0.9 * 20 * speed);
  },
);
