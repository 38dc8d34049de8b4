// A few balls for a lesson on momentum. Everything here is in kilograms, metres and seconds, with y upwards.
import { clamp, distance, range, type Point } from '../../../../core/geometry';

export const TABLE = { width: 4, height: 2.4 };
export const NAMES = ['A', 'B', 'C', 'D', 'E'];

export const LIMITS = {
  balls: { min: 2, max: NAMES.length },
  mass: { min: 0.1, max: 10 },
  x: { min: 0, max: TABLE.width },
  y: { min: 0, max: TABLE.height },
  velocity: { min: -5, max: 5 },
  elasticity: { min: 0, max: 1 },
  /** A guess has a wider range than a starting velocity, because a hit can make a light ball many times faster. */
  guess: { min: -100, max: 100 },
};

export interface Velocity {
  vx: number;
  vy: number;
}

export type Motion = Point & Velocity;

export interface Ball extends Motion {
  mass: number;
}

export interface SetUp {
  /** On a line, every ball has the middle y and no vy. */
  isPlane: boolean;
  balls: Ball[];
  elasticity: number;
  hasWalls: boolean;
}

const MIDDLE = TABLE.height / 2;
/** The free places for a ball that does not fit are searched on a grid of this many metres. */
const SHIFT = 0.05;

/** The radius runs from 8 to 26 cm, so that a heavier ball looks larger. */
export const radiusOf = ({ mass }: Pick<Ball, 'mass'>) => 0.15 * Math.sqrt(Math.sqrt(mass));

const fits = (ball: Ball, others: Ball[]) =>
  others.every((other) => distance(ball, other) >= radiusOf(ball) + radiusOf(other) - 1e-9);

/** Returns the ball at the nearest place that is on the table and clear of the others, or unmoved if there is none. */
function placed(ball: Ball, others: Ball[], isPlane: boolean): Ball {
  const radius = radiusOf(ball);
  const at = (x: number, y: number): Ball => ({
    ...ball,
    x: clamp(x, radius, TABLE.width - radius),
    y: isPlane ? clamp(y, radius, TABLE.height - radius) : MIDDLE,
    vy: isPlane ? ball.vy : 0,
  });
  const wanted = at(ball.x, ball.y);
  if (fits(wanted, others)) return wanted;
  const lines = (side: number) =>
    range(side / SHIFT + 1).map((index) => Number((index * SHIFT).toFixed(2)));
  return (
    lines(TABLE.width)
      .flatMap((x) => (isPlane ? lines(TABLE.height) : [MIDDLE]).map((y) => at(x, y)))
      .filter((each) => fits(each, others))
      .sort((a, b) => distance(a, wanted) - distance(b, wanted))[0] ?? wanted
  );
}

export const isValidSetUp = ({ balls, isPlane }: SetUp) =>
  balls.every((ball, index) => {
    const there = placed(ball, balls.slice(0, index), isPlane);
    return (
      distance(there, ball) < 1e-6 && there.vy === ball.vy && fits(ball, balls.slice(0, index))
    );
  });

/** Five large balls may leave no gap on the line that is wide enough. They are then spaced evenly, in the same order. */
function spreadOut(setUp: SetUp): SetUp {
  if (isValidSetUp(setUp)) return setUp;
  const order = [...setUp.balls].sort((a, b) => a.x - b.x);
  return {
    ...setUp,
    balls: setUp.balls.map((ball) => ({ ...ball, x: 0.4 + 0.8 * order.indexOf(ball) })),
  };
}

/** Changes or adds a ball. */
export function withBall(setUp: SetUp, index: number, changes: Partial<Ball>): SetUp {
  const balls = [...setUp.balls];
  const others = balls.filter((_, each) => each !== index);
  const former = balls.at(index) ?? { mass: 1, x: 3.2, y: MIDDLE, vx: 0, vy: 0 };
  balls[index] = placed({ ...former, ...changes }, others, setUp.isPlane);
  return spreadOut({ ...setUp, balls });
}

export function withPlane(setUp: SetUp, isPlane: boolean): SetUp {
  const balls: Ball[] = [];
  for (const ball of setUp.balls) balls.push(placed(ball, balls, isPlane));
  return spreadOut({ ...setUp, isPlane, balls });
}

const ball = (mass: number, x: number, vx = 0, y = MIDDLE, vy = 0): Ball => ({
  mass,
  x,
  y,
  vx,
  vy,
});
const onLine = (balls: Ball[], elasticity = 1): SetUp => ({
  isPlane: false,
  balls,
  elasticity,
  hasWalls: false,
});

export const EXAMPLES = {
  heavy: onLine([ball(2, 0.8, 1), ball(1, 2)]),
  equal: onLine([ball(1, 0.8, 1), ball(1, 2)]),
  light: onLine([ball(0.5, 1, 1), ball(5, 2.4)]),
  sticky: onLine([ball(3, 0.7, 1), ball(1, 2.8, -1)], 0),
  row: onLine([ball(1, 0.4, 1), ...[1.5, 1.8, 2.1, 2.4].map((x) => ball(1, x))]),
  glancing: { ...onLine([ball(1, 0.6, 1, 1.35), ball(1, 1.8)]), isPlane: true },
  box: {
    ...onLine([ball(2, 0.8, 1, 0.7, 0.4), ball(1, 2.2, 0, 1.3), ball(0.5, 3.3, -0.4, 1.9, -0.8)]),
    isPlane: true,
    hasWalls: true,
  },
} satisfies Record<string, SetUp>;

export type Example = keyof typeof EXAMPLES;
