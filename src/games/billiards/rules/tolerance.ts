import { distance } from '../../../core/geometry';
import type { Shot } from './layout';
import { afterShot, varied, type Round } from './round';

/** A turtle that is left for a later shot has to stop this near its place. */
const NEAR = 30;

/** Whether a shot still does its job when it is off by these amounts, in any combination. */
export function forgives(round: Round, shot: Shot, degrees: number, power: number): boolean {
  const meant = afterShot(round, shot).positions;
  return [-degrees, 0, degrees].every((turn) =>
    [1 - power, 1, 1 + power].every((scale) => {
      const { positions, turns } = afterShot(round, varied(shot, turn, scale));
      return (
        turns[turns.length - 1].penalties === 0 &&
        positions.every(
          (turtle, index) =>
            turtle.sunk === meant[index].sunk &&
            (turtle.sunk || distance(turtle, meant[index]) < NEAR),
        )
      );
    }),
  );
}
