// The rules of a puzzle: sink every turtle in as few shots as possible.
import type { Game } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { isLegalShot, type Shot } from '../physics/shot';
import { takeBack, withoutPast, type WithPast } from '../round/past';
import {
  afterShot,
  MOST_SHOTS,
  newRound,
  phaseOf,
  scoreOf,
  shotsTaken,
  type Round,
} from '../round/round';
import { shot as shotSchema } from '../table/schemas';
import { puzzleOf, type PuzzleSetup } from './setup';

export interface PuzzleState extends Round, WithPast<PuzzleState> {}

export type PuzzleGame = Game<PuzzleSetup, PuzzleState, Shot>;

const OUTCOMES = { playing: undefined, solved: 'won', stuck: 'lost' } as const;

export const puzzleRules: Rules<PuzzleSetup, PuzzleState, Shot> = {
  // A shipped table always gets its real layout, so that a forged challenge cannot make it easier.
  start: ({ id, layout }) => newRound(puzzleOf(id)?.layout ?? layout),
  apply: (state, shot) =>
    isLegalShot(state.positions, shot)
      ? { ...afterShot(state, shot), previous: state }
      : ILLEGAL_MOVE,
  outcome: (state) => OUTCOMES[phaseOf(state)],
  progress: ({ positions }) =>
    positions.filter(({ sunk }) => sunk).length / Math.max(1, positions.length),
  figure: scoreOf,
  elapsed: shotsTaken,
  takeBack,
  hashed: withoutPast,
  moveSchema: shotSchema,
  mostMoves: MOST_SHOTS,
};
