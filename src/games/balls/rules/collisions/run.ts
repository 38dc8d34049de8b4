// Plays a set-up through on the disc physics in advance, so that any moment of it can be shown.
import type { Point } from '../../../../core/geometry';
import { STEPS_PER_SECOND, World, type Hit } from '../../../../physics/world';
import { METRE, METRE_A_SECOND } from '../labs/units';
import { radiusOf, TABLE, type Ball, type SetUp, type Velocity } from './set-up';

export const LONGEST_RUN = 20 * STEPS_PER_SECOND;
/** A run that ends after a hit goes on for this many steps, to show the balls moving apart. */
export const STEPS_AFTER_HIT = 30;

/** Without walls, the world's edges are this many metres beyond the table's. */
const OUTSIDE = 12;
/** Balls that approach more slowly than this many m/s only rest against each other, which is not a hit. */
const SLOWEST_HIT = 1e-4;
/**
 * Light balls that are crushed by a heavy one can hit each other 500,000 times before they move as one. With
 * the world's usual limit they would pass through each other.
 */
const MOST_HITS_IN_A_STEP = 2_000_000;

export interface Collision {
  /** The first step at which the collision is over. */
  step: number;
  seconds: number;
  /** The balls that took part. Hits that share a ball and come within a step of each other form one collision. */
  balls: number[];
  hasWall: boolean;
  before: Ball[];
  after: Ball[];
}

export interface Run {
  /** The balls at each step. */
  moments: Ball[][];
  collisions: Collision[];
  /** It is false if the simulation stopped early, at its limit of hits. */
  isComplete: boolean;
}

export const momentumOf = (balls: Ball[]): Point => ({
  x: balls.reduce((sum, { mass, vx }) => sum + mass * vx, 0),
  y: balls.reduce((sum, { mass, vy }) => sum + mass * vy, 0),
});

export const energyOf = (balls: Ball[]) =>
  balls.reduce((sum, { mass, vx, vy }) => sum + 0.5 * mass * (vx * vx + vy * vy), 0);

/** The centre of mass, as one ball that has all the mass. */
export function centreOf(balls: Ball[]): Ball {
  const mass = balls.reduce((sum, ball) => sum + ball.mass, 0);
  const mean = (field: keyof Ball) =>
    balls.reduce((sum, ball) => sum + ball.mass * ball[field], 0) / mass;
  return { mass, x: mean('x'), y: mean('y'), vx: mean('vx'), vy: mean('vy') };
}

/** It is 0 for a place on the table. */
const distanceOffTable = ({ x, y }: Point) =>
  Math.max(0, -x, -y, x - TABLE.width, y - TABLE.height);

function worldOf({ balls, elasticity, hasWalls }: SetUp): World {
  const beyond = hasWalls ? 0 : OUTSIDE * METRE;
  const width = TABLE.width * METRE + 2 * beyond;
  const height = TABLE.height * METRE + 2 * beyond;
  const world = new World({ x: -beyond, y: -beyond, width, height }, { restitution: elasticity });
  for (const { mass, x, y, vx, vy } of balls)
    world.add({
      mass,
      radius: radiusOf({ mass }) * METRE,
      x: x * METRE,
      y: y * METRE,
      vx: vx * METRE_A_SECOND,
      vy: vy * METRE_A_SECOND,
    });
  return world;
}

/**
 * Adds a hit to the list. Balls that touch pass a hit back and forth, even into the next step, so such hits are
 * joined.
 */
function addHit(collisions: Collision[], { disc, other, time }: Hit, moments: Ball[][]): void {
  const step = moments.length - 1;
  // Crushed balls hit each other thousands of times in a step, and nearly all of those hits add nothing new.
  const last = collisions.at(-1);
  const isKnown =
    last?.step === step &&
    last.balls.includes(disc) &&
    (other === undefined ? last.hasWall : last.balls.includes(other));
  if (isKnown) return;
  const struck = other === undefined ? [disc] : [disc, other];
  const joined = collisions.filter(
    (each) => each.step >= step - 1 && each.balls.some((ball) => struck.includes(ball)),
  );
  for (const each of joined) collisions.splice(collisions.indexOf(each), 1);
  const balls = [...new Set([...struck, ...joined.flatMap((each) => each.balls)])].sort();
  const earlier = new Map(
    joined.flatMap((each) => each.balls.map((ball, index) => [ball, each.before[index]] as const)),
  );
  collisions.push({
    step,
    balls,
    hasWall: other === undefined || joined.some(({ hasWall }) => hasWall),
    seconds: Math.min(
      (step - 1 + time) / STEPS_PER_SECOND,
      ...joined.map(({ seconds }) => seconds),
    ),
    before: balls.map((ball) => earlier.get(ball) ?? moments[step - 1][ball]),
    after: balls.map((ball) => moments[step][ball]),
  });
}

/**
 * Without walls, the run ends when the first ball leaves the table, or after the last hit on the table if that is
 * later.
 */
function trimmed({ moments, collisions }: Omit<Run, 'isComplete'>): Run {
  const leaving = moments.findIndex((balls) => balls.some(distanceOffTable));
  const seen = collisions.filter(({ after }) => !after.every(distanceOffTable));
  const end =
    leaving < 0 ? LONGEST_RUN : Math.max(leaving, (seen.at(-1)?.step ?? 0) + STEPS_AFTER_HIT);
  return {
    moments: moments.slice(0, end + 1),
    collisions: collisions.filter(({ step }) => step <= end),
    isComplete: true,
  };
}

/** The run stops early, before the step in which it would pass `mostHits` hits in all. */
export function runOf(setUp: SetUp, mostHits = Infinity): Run {
  const world = worldOf(setUp);
  world.mostHits = Math.min(mostHits, MOST_HITS_IN_A_STEP);
  const moments = [setUp.balls];
  const collisions = [] as Collision[];
  let hits = 0;
  for (let step = 1; step <= LONGEST_RUN; step++) {
    world.step();
    hits += world.hits.count;
    if (hits > mostHits) return { ...trimmed({ moments, collisions }), isComplete: false };
    const balls = setUp.balls.map(({ mass }, ball) => ({
      mass,
      x: world.centre(ball).x / METRE,
      y: world.centre(ball).y / METRE,
      vx: world.vx(ball) / METRE_A_SECOND,
      vy: world.vy(ball) / METRE_A_SECOND,
    }));
    if (balls.some((ball) => distanceOffTable(ball) > OUTSIDE - 2)) break;
    moments.push(balls);
    for (let index = 0; index < world.hits.count; index++) {
      const hit = world.hits.at(index);
      if (hit.speed > SLOWEST_HIT * METRE_A_SECOND) addHit(collisions, hit, moments);
    }
  }
  return trimmed({ moments, collisions });
}

/** This is the collision that a student predicts. */
export const firstBallCollision = ({ collisions }: Run) =>
  collisions.find(({ balls }) => balls.length > 1);

/** A guess is right within 0.01 m/s, which allows two decimals whether rounded or cut off, or within 1%. */
export const isRight = (guess: Velocity, real: Velocity) =>
  (['vx', 'vy'] as const).every(
    (axis) => Math.abs(guess[axis] - real[axis]) < Math.max(0.01, 0.01 * Math.abs(real[axis])),
  );
