// What puzzles, golf and matches have in common: a table on which each shot is played from rest.
import type { Shot } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { firstPositions, isAwake, shellsTaken, type Layout, type Positions } from '../table/layout';
import { terrainOf } from '../table/terrain';

/** The most shots in one puzzle or match. */
export const MOST_SHOTS = 2000;

/** A table between two shots. */
export interface Round {
  layout: Layout;
  positions: Positions;
  /** How many shots have been played. */
  shots: number;
  /** How often a turtle has run into thorns. Each time costs one more shot. */
  penalties: number;
}

interface ShotResult {
  before: Positions;
  positions: Positions;
  penalties: number;
}

const scratch = new Simulation();
const knownResults = new WeakMap<Shot, ShotResult>();

export const newRound = (layout: Layout, positions = firstPositions(layout)): Round => ({
  layout,
  positions,
  shots: 0,
  penalties: 0,
});

/**
 * Remembers the result of a shot that a replay has just simulated frame by frame. On a crowded table one shot takes
 * seconds to simulate, so `afterShot` would freeze the page if it did that again all at once.
 */
export function rememberShot(round: Round, shot: Shot, { positions, penalties }: Simulation): void {
  knownResults.set(shot, { before: round.positions, positions, penalties });
}

/** Simulates a shot until every turtle is at rest. It does not check that the shot is legal. */
export function afterShot({ layout, positions, shots, penalties }: Round, shot: Shot): Round {
  const known = knownResults.get(shot);
  const result =
    known?.before === positions ? known : scratch.load(layout, positions).shoot(shot).toRest();
  return {
    layout,
    positions: result.positions,
    shots: shots + 1,
    penalties: penalties + result.penalties,
  };
}

export const shotsTaken = ({ shots, penalties }: Round) => shots + penalties;

export const shellsLeft = ({ layout, positions }: Pick<Round, 'layout' | 'positions'>) =>
  terrainOf(layout).shells.length - shellsTaken(positions).length;

/** The figure that is compared with par. Once the table is solved, each shell that was left behind adds a shot. */
export const scoreOf = (round: Round) =>
  shotsTaken(round) + (phaseOf(round) === 'solved' ? shellsLeft(round) : 0);

/** A round is stuck when only sleepers are left, because they cannot be shot. */
export function phaseOf({ positions }: Pick<Round, 'positions'>): 'playing' | 'solved' | 'stuck' {
  if (positions.every(({ sunk }) => sunk)) return 'solved';
  return positions.some(isAwake) ? 'playing' : 'stuck';
}
