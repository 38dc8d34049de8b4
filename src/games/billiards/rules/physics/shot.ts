import { length } from '../../../../core/geometry';
import { cosAndSinOfDegrees } from '../../../../engine/exact-math';
import { isAwake, type Positions } from '../table/layout';

/** The speed of the hardest shot, in table units a step. */
export const FULL_POWER = 13;
/** Aiming uses sines, whose rounding can put a shot just above full power. */
const ROUNDING = 1e-6;

/** A shot holds a velocity and not an angle, because sines differ between browsers. */
export interface Shot {
  /** The index of the turtle that is shot. */
  turtle: number;
  vx: number;
  vy: number;
}

/** Whether a player could make this shot: the turtle is awake and on the table, and the shot is not too hard. */
export function isLegalShot(positions: Positions, { turtle, vx, vy }: Shot): boolean {
  return (
    turtle in positions && isAwake(positions[turtle]) && length(vx, vy) <= FULL_POWER + ROUNDING
  );
}

/** Returns the shot turned anticlockwise by `degrees`, with its speed multiplied by `power`. */
export function adjustedShot({ turtle, vx, vy }: Shot, degrees: number, power = 1): Shot {
  const [cos, sin] = cosAndSinOfDegrees(degrees);
  return { turtle, vx: power * (vx * cos - vy * sin), vy: power * (vx * sin + vy * cos) };
}
