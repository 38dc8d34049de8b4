import { length } from '../../../core/geometry';
import { isAwake, type Layout, type Shot } from './table/layout';
import { afterShot, newRound, type Round } from './physics/round';
import { FULL_POWER } from './physics/simulation';

/** Aiming works with sines, which may round a shot at full power up. */
const ROUNDING = 1e-6;

export const sunkOf = ({ positions }: Round) =>
  positions.filter(({ sunk }) => sunk).length / positions.length;

export function isPlayable({ positions }: Round, shot: Shot): boolean {
  const turtle = positions.at(shot.turtle);
  return !!turtle && isAwake(turtle) && length(shot.vx, shot.vy) <= FULL_POWER + ROUNDING;
}

/** The round that these shots make on a table, unless one of them could not have been played. */
export function rerun(layout: Layout, shots: Shot[]): Round | undefined {
  let round = newRound(layout);
  for (const shot of shots) {
    if (!isPlayable(round, shot)) return undefined;
    round = afterShot(round, shot);
  }
  return round;
}
