// The rules of one playfield against the clock. All solo modes share them, the school exercise too.
import type { Game, SavedGame } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { isSprint, LONGEST_GAME, type ModeConfig } from '../config';
import { copyOfDeal, type Deal } from '../pieces/deal';
import { inputSchema, isLegal } from '../play/inputs';
import type { Input, Playfield } from '../play/playfield';
import { advance, applyInput, newPlayfield, withoutDeal } from '../play/simulation';

export interface SoloSetup {
  config: ModeConfig;
  deal: Deal;
}

export type SoloGame = Game<SoloSetup, Playfield, Input>;
export type Recording = SavedGame<SoloSetup, Playfield, Input>;

/** This is enough for more than forty inputs a second throughout the longest game. */
export const MOST_INPUTS = 2_000_000;

const OUTCOMES = { playing: undefined, lost: 'lost', finished: 'won' } as const;

/**
 * Everything that a game has dealt so far. Pieces and gaps come from one generator, in an order that depends on
 * the play. So another player gets the same pieces only from this list, and not from the generator's first state.
 */
export const dealtIn = ({ setup, state }: Recording): Deal => (state ?? setup).deal;

export const soloRules: Rules<SoloSetup, Playfield, Input> = {
  start: ({ config, deal }) => newPlayfield(config, copyOfDeal(deal)),
  apply(field, input) {
    if (!isLegal(field, input)) return ILLEGAL_MOVE;
    applyInput(field, input);
    return field;
  },
  realTime: {
    advance(field, until) {
      advance(field, until);
      return field;
    },
    timeOf: ({ time }) => time,
    longest: LONGEST_GAME.time,
  },
  outcome: ({ phase }) => OUTCOMES[phase],
  progress: ({ config: { goal }, rows, score }) =>
    goal && 'rows' in goal ? Math.min(1, rows / goal.rows) : score,
  figure: ({ config, time, score }) => (isSprint(config) ? time : score),
  setupForRetry: (log) => ({ config: log.setup.config, deal: copyOfDeal(dealtIn(log)) }),
  hashed: withoutDeal,
  moveSchema: inputSchema,
  mostMoves: MOST_INPUTS,
};
