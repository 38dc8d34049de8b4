import { cosAndSinOfDegrees } from '../../../../engine/exact-math';
import {
  firstPositions,
  isAwake,
  shellsTaken,
  type Layout,
  type Positions,
  type Shot,
} from '../table/layout';
import { Simulation } from './simulation';
import { terrainOf } from '../table/terrain';

export interface Turn {
  before: Positions;
  shot: Shot;
  penalties: number;
}

/** A game played shot by shot, each from rest. */
export interface Round {
  layout: Layout;
  positions: Positions;
  turns: Turn[];
}

const scratch = new Simulation();

export const newRound = (layout: Layout, positions = firstPositions(layout)): Round => ({
  layout,
  positions,
  turns: [],
});

export function afterShot({ layout, positions, turns }: Round, shot: Shot): Round {
  const { positions: after, penalties } = scratch.load(layout, positions).shoot(shot).toRest();
  return { layout, positions: after, turns: [...turns, { before: positions, shot, penalties }] };
}

export function undone(round: Round, turns = round.turns.length - 1): Round {
  return turns < 0
    ? round
    : {
        ...round,
        positions: round.turns.at(turns)?.before ?? round.positions,
        turns: round.turns.slice(0, turns),
      };
}

export const shotsTaken = ({ turns }: Round) =>
  turns.reduce((sum, { penalties }) => sum + 1 + penalties, 0);

export const shellsLeft = ({ layout, positions }: Pick<Round, 'layout' | 'positions'>) =>
  terrainOf(layout).shells.length - shellsTaken(positions).length;

/** What is held against par: at the end, each shell that was left behind costs a shot. */
export const scoreOf = (round: Round) =>
  shotsTaken(round) + (puzzlePhase(round) === 'solved' ? shellsLeft(round) : 0);

export function puzzlePhase({
  positions,
}: Pick<Round, 'positions'>): 'playing' | 'solved' | 'stuck' {
  if (positions.every(({ sunk }) => sunk)) return 'solved';
  return positions.some(isAwake) ? 'playing' : 'stuck';
}

/** Three stars at par, two for one shot more. A hint leaves two at most. */
export const starsFor = (shots: number, par: number, helped: boolean) =>
  Math.max(1, Math.min(helped ? 2 : 3, 3 + par - shots));

/** The shot turned by so many degrees, with its power scaled. */
export function varied({ turtle, vx, vy }: Shot, degrees: number, power = 1): Shot {
  const [cos, sin] = cosAndSinOfDegrees(degrees);
  return { turtle, vx: power * (vx * cos - vy * sin), vy: power * (vx * sin + vy * cos) };
}
