// How a turtle's velocity changes on the ground and at a centre wall. Speeds are in units a step.
import { clamp, length, mix, type Point } from '../../../../core/geometry';

const FASTEST = 17;
/** What each step takes off a turtle's speed: a fixed amount, and a fraction of the speed. */
const FRICTION = {
  felt: [0.05, 0.004],
  sand: [0.42, 0.004],
  ice: [0.006, 0],
  water: [0, 0],
};
/** Bumpers and ice could keep a shot going for ever, so friction grows after this many steps. */
const EXTRA_FRICTION_FROM = 720;
/** Bumpers can overcome even that friction, so between these two steps the top speed falls to zero. */
const FORCED_STOP = { from: 1020, to: 1190 };
/** A current's speed, and the fraction of the difference that a turtle's velocity makes up in each step. */
const CURRENT = { speed: 3, pull: 0.045 };

export const TAN_15 = 0.267_949_192_431_122_7;

export type Ground = keyof typeof FRICTION;

/** Returns the fraction of its speed that a turtle keeps in one step. `steps` is how long the shot has lasted. */
export function speedKept(speed: number, ground: Ground, steps: number, grip: number): number {
  const friction = FRICTION[ground][0] + FRICTION[ground][1] * speed;
  const extraFriction = Math.max(0, steps * grip - EXTRA_FRICTION_FROM) / 500;
  const { from, to } = FORCED_STOP;
  const fastest = FASTEST * clamp((to - steps) / (to - from), 0, 1);
  return clamp(speed - grip * friction - extraFriction, 0, fastest) / speed;
}

/**
 * Returns one component of a velocity after a step in a current. `flow` is that component of the current's direction.
 */
export const carried = (speed: number, flow: number) =>
  mix(speed, CURRENT.speed * flow, CURRENT.pull);

/**
 * Returns the velocity towards (0,0), turned by an angle. `half` is the tangent of half that angle, which avoids sines.
 * Returns undefined if that direction leads into the wall.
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
