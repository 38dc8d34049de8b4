import { firstLie, type Layout, type Lie, type Shot } from './layout';
import { Simulation } from './simulation';

export interface Turn {
  before: Lie;
  shot: Shot;
  penalties: number;
}

/** A game played shot by shot, each from rest. */
export interface Round {
  layout: Layout;
  lie: Lie;
  turns: Turn[];
}

const scratch = new Simulation();

export const newRound = (layout: Layout, lie = firstLie(layout)): Round => ({
  layout,
  lie,
  turns: [],
});

export function afterShot({ layout, lie, turns }: Round, shot: Shot): Round {
  const { lie: after, penalties } = scratch.load(layout, lie).shoot(shot).toRest();
  return { layout, lie: after, turns: [...turns, { before: lie, shot, penalties }] };
}

export function undone(round: Round, turns = round.turns.length - 1): Round {
  return turns < 0
    ? round
    : {
        ...round,
        lie: round.turns.at(turns)?.before ?? round.lie,
        turns: round.turns.slice(0, turns),
      };
}

export const shotsTaken = ({ turns }: Round) =>
  turns.reduce((sum, { penalties }) => sum + 1 + penalties, 0);

export function puzzlePhase({ lie }: Round): 'playing' | 'solved' | 'stuck' {
  if (lie.every(({ sunk }) => sunk)) return 'solved';
  return lie.some(({ coat, sunk }) => coat === 'green' && !sunk) ? 'playing' : 'stuck';
}

/** Three stars at par, two for one shot more. Letting the hint play leaves two at most. */
export const starsFor = (shots: number, par: number, helped: boolean) =>
  Math.max(1, Math.min(helped ? 2 : 3, 3 + par - shots));

/** The shot turned by so many degrees, with its power scaled. */
export function varied({ turtle, vx, vy }: Shot, degrees: number, power = 1): Shot {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { turtle, vx: power * (vx * cos - vy * sin), vy: power * (vx * sin + vy * cos) };
}
