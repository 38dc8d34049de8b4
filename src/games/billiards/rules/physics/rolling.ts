// How a turtle's velocity changes on the ground and at a centre wall. Speeds are units a step.
import { clamp, length, mix, type Point } from '../../../../core/geometry';

const FASTEST = 17;
/** What a step takes off a speed: so much, and so much of it. */
const FRICTION = {
  felt: [0.05, 0.004],
  sand: [0.42, 0.004],
  ice: [0.006, 0],
  water: [0, 0],
};
/** Bumpers and ice could keep a shot going for ever, so after this many steps turtles tire. */
const EXTRA_FRICTION_FROM = 720;
/** Bumpers can outdo even that, so from one step to the other the top speed falls to nothing. */
const FORCED_STOP = { from: 1020, to: 1190 };
/** A current's own speed, and how much of the way to it a turtle is brought in a step. */
const CURRENT = { speed: 3, pull: 0.045 };

export const TAN_15 = 0.267_949_192_431_122_7;

export type Ground = keyof typeof FRICTION;

/** The share of its speed that a turtle keeps, so many steps into a shot. `grip` scales the slowing. */
export function speedKept(speed: number, ground: Ground, steps: number, grip: number): number {
  const slowing = FRICTION[ground][0] + FRICTION[ground][1] * speed;
  const extraFriction = Math.max(0, steps * grip - EXTRA_FRICTION_FROM) / 500;
  const { from, to } = FORCED_STOP;
  const fastest = FASTEST * clamp((to - steps) / (to - from), 0, 1);
  return clamp(speed - grip * slowing - extraFriction, 0, fastest) / speed;
}

/** One part of a velocity, after a step in a current that has `flow` of its own way along it. */
export const carried = (speed: number, flow: number) =>
  mix(speed, CURRENT.speed * flow, CURRENT.pull);

/**
 * Towards (0,0), turned by an angle whose half has the tangent `half`, which needs no sine.
 * Nothing where that way lies behind the wall.
 */
export function thrownToCentre(
  centre: Point,
  reflected: Point,
  normal: Point,
  half: number,
): Point | undefined {
  const cos = (1 - half * half) / (1 + half * half);
  const sin = (2 * half) / (1 + half * half);
  const scale = -length(reflected.x, reflected.y) / length(centre.x, centre.y);
  const thrown = {
    x: scale * (centre.x * cos - centre.y * sin),
    y: scale * (centre.x * sin + centre.y * cos),
  };
  return thrown.x * normal.x + thrown.y * normal.y > 0 ? thrown : undefined;
}
