// The rules of a match. The inputs of both sides are its moves, whether a person or the computer makes them.
import * as v from 'valibot';
import type { Game, SavedGame } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Outcome, type Rules } from '../../../../engine/rules';
import { copyOfDeal, type Deal } from '../pieces/deal';
import { inputSchema, isLegal } from '../play/inputs';
import { withoutDeal } from '../play/simulation';
import {
  advanceMatch,
  applyMatchInput,
  isInPlay,
  isOver,
  leaderOf,
  LONGEST_MATCH,
  MOST_MATCH_INPUTS,
  newMatch,
  ROUNDS_TO_WIN,
  SIDES,
  winsOf,
  type Match,
  type MatchInput,
  type MatchSetup,
} from './match';

export type MatchGame = Game<MatchSetup, Match, MatchInput>;
export type MatchRecording = SavedGame<MatchSetup, Match, MatchInput>;

/** Everything that each round has dealt so far. */
export const dealsIn = ({ setup, state }: MatchRecording): Deal[] =>
  state?.rounds.map(({ deal }) => deal) ?? setup.deals;

/** A match between two friends is won whoever wins it, since both play on this device. */
function outcome(match: Match): Outcome | undefined {
  if (!isOver(match)) return undefined;
  const leader = leaderOf(match);
  return leader === 0 || (leader === 1 && match.rival === 'friend') ? 'won' : 'lost';
}

export const matchRules: Rules<MatchSetup, Match, MatchInput> = {
  start: newMatch,
  apply(match, input) {
    if (!isInPlay(match) || !isLegal(match.round.fields[input.side], input)) return ILLEGAL_MOVE;
    applyMatchInput(match, input);
    return match;
  },
  realTime: {
    advance(match, until) {
      advanceMatch(match, until);
      return match;
    },
    timeOf: ({ time }) => time,
    longest: LONGEST_MATCH.time,
  },
  outcome,
  progress: (match) => winsOf(match)[0] / ROUNDS_TO_WIN,
  setupForRetry: (log) => ({ ...log.setup, deals: dealsIn(log).map(copyOfDeal) }),
  hashed: ({ time, rounds }) => [time, rounds.map(({ fields }) => fields.map(withoutDeal))],
  moveSchema: v.object({ ...inputSchema.entries, side: v.picklist(SIDES) }),
  mostMoves: MOST_MATCH_INPUTS,
};
