// A set-up played through on the disc physics, so that any moment of it can be shown.
import { length, range, type Point } from '../../../../core/geometry';
import { STEPS_PER_SECOND, World } from '../../../../physics/world';
import { METRE, METRE_A_SECOND } from '../units';
import { radiusOf, TABLE, type Ball, type SetUp, type Velocity } from './set-up';

export const LONGEST_RUN = 20 * STEPS_PER_SECOND;
/** A run that ends after a hit goes on for so many steps, to show the balls parting. */
export const AFTERMATH = 30;

/** Without walls, the world's edges are this many metres beyond the table's. */
const OUTSIDE = 12;
/** A change of velocity below this many m/s is rounding, or balls that lean on each other. */
const FAINTEST = 1e-4;

export interface Collision {
  /** The first step at which it is over. */
  step: number;
  seconds: number;
  /** Hits within one step that share a ball are one collision. */
  balls: number[];
  hasWall: boolean;
  before: Ball[];
  after: Ball[];
}

export interface Run {
  /** The balls at each step. */
  moments: Ball[][];
  collisions: Collision[];
}

export const momentumOf = (balls: Ball[]): Point => ({
  x: balls.reduce((sum, { mass, vx }) => sum + mass * vx, 0),
  y: balls.reduce((sum, { mass, vy }) => sum + mass * vy, 0),
});

export const energyOf = (balls: Ball[]) =>
  balls.reduce((sum, { mass, vx, vy }) => sum + 0.5 * mass * (vx * vx + vy * vy), 0);

/** The centre of mass, as one ball of all the mass. */
export function centreOf(balls: Ball[]): Ball {
  const mass = balls.reduce((sum, ball) => sum + ball.mass, 0);
  const mean = (field: keyof Ball) =>
    balls.reduce((sum, ball) => sum + ball.mass * ball[field], 0) / mass;
  return { mass, x: mean('x'), y: mean('y'), vx: mean('vx'), vy: mean('vy') };
}

const changeOf = (a: Velocity, b: Velocity) => length(a.vx - b.vx, a.vy - b.vy);

/** How far a place is off the table. It is 0 on it. */
const wayOff = ({ x, y }: Point) => Math.max(0, -x, -y, x - TABLE.width, y - TABLE.height);

function worldOf({ balls, elasticity, hasWalls }: SetUp): World {
  const beyond = hasWalls ? 0 : OUTSIDE * METRE;
  const [width, height] = [TABLE.width * METRE + 2 * beyond, TABLE.height * METRE + 2 * beyond];
  const world = new World({ x: -beyond, y: -beyond, width, height }, { restitution: elasticity });
  for (const { mass, x, y, vx, vy } of balls)
    world.add({
      ...{ mass, radius: radiusOf({ mass }) * METRE, x: x * METRE, y: y * METRE },
      ...{ vx: vx * METRE_A_SECOND, vy: vy * METRE_A_SECOND },
    });
  return world;
}

function collisionsIn({ hits }: World, step: number, before: Ball[], after: Ball[]): Collision[] {
  let groups: { balls: number[]; hasWall: boolean; time: number }[] = [];
  for (const { disc, other, time } of range(hits.count).map((index) => hits.at(index))) {
    const own = {
      balls: other === undefined ? [disc] : [disc, other],
      hasWall: other === undefined,
      time,
    };
    const joined = [
      ...groups.filter(({ balls }) => balls.some((ball) => own.balls.includes(ball))),
      own,
    ];
    groups = [
      ...groups.filter((group) => !joined.includes(group)),
      {
        balls: [...new Set(joined.flatMap(({ balls }) => balls))].sort(),
        hasWall: joined.some(({ hasWall }) => hasWall),
        time: Math.min(...joined.map((group) => group.time)),
      },
    ];
  }
  return groups
    .filter(({ balls }) => balls.some((ball) => changeOf(before[ball], after[ball]) > FAINTEST))
    .sort((a, b) => a.time - b.time)
    .map(({ balls, hasWall, time }) => ({
      ...{ step, balls, hasWall, seconds: (step - 1 + time) / STEPS_PER_SECOND },
      before: balls.map((ball) => before[ball]),
      after: balls.map((ball) => after[ball]),
    }));
}

/** Without walls it ends as the first ball leaves the table, or else after the last hit on it. */
export function runOf(setUp: SetUp): Run {
  const world = worldOf(setUp);
  const [moments, collisions] = [[setUp.balls], [] as Collision[]];
  for (let step = 1; step <= LONGEST_RUN; step++) {
    world.step();
    const balls = setUp.balls.map(({ mass }, ball) => ({
      ...{ mass, x: world.centre(ball).x / METRE, y: world.centre(ball).y / METRE },
      ...{ vx: world.vx(ball) / METRE_A_SECOND, vy: world.vy(ball) / METRE_A_SECOND },
    }));
    if (balls.some((ball) => wayOff(ball) > OUTSIDE - 2)) break;
    collisions.push(...collisionsIn(world, step, moments[step - 1], balls));
    moments.push(balls);
  }
  const leaving = moments.findIndex((balls) => balls.some(wayOff));
  const seen = collisions.filter(({ after }) => !after.every(wayOff));
  const end = leaving < 0 ? LONGEST_RUN : Math.max(leaving, (seen.at(-1)?.step ?? 0) + AFTERMATH);
  return {
    moments: moments.slice(0, end + 1),
    collisions: collisions.filter(({ step }) => step <= end),
  };
}

/** What a student predicts is the first collision between balls. */
export const firstMeeting = ({ collisions }: Run) =>
  collisions.find(({ balls }) => balls.length > 1);

/** Two decimals, rounded or cut off, are close enough, and so is 1%. */
export const isRight = (guess: Velocity, real: Velocity) =>
  (['vx', 'vy'] as const).every(
    (axis) => Math.abs(guess[axis] - real[axis]) < Math.max(0.01, 0.01 * Math.abs(real[axis])),
  );
