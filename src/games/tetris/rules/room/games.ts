// A room's battle and its sprint. Every well gets the same pieces and the same gaps.
import * as v from 'valibot';
import { count, integerIn } from '../../../../core/limits';
import { Random } from '../../../../core/random';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import {
  PIECES,
  raceStanding,
  type BoardSetup,
  type Figure,
  type RoomGame,
} from '../../../../rooms/protocol/room-game';
import type { ModeConfig } from '../config';
import { gapAt, newDeal } from '../pieces/deal';
import { dangerOf } from '../play/danger';
import { ACTIONS, type Input, type Playfield } from '../play/playfield';
import { newPlayfield } from '../play/simulation';
import { MODES } from '../solo/modes';
import { soloRules } from '../solo/rules';
import { VERSUS } from '../versus/configs';
import { FLIGHT_TIME } from '../versus/match';

const dealSchema = v.object({ pieces: v.picklist(PIECES), seed: count });

export type WellDeal = v.InferOutput<typeof dealSchema>;

/** An input as the index of its action and its value, or an order of so many rows of rubble. */
export type WellMove = [action: number, value: number] | number;

/** Every press and release, made once. A server holds up to a million moves, and they share these. */
const KEY_MOVES = ACTIONS.map((_, action) => [0, 1].map((value): WellMove => [action, value]));

const moveOf = (action: number, value: number): WellMove =>
  KEY_MOVES[action].at(value) ?? [action, value];

export const packed = ({ action, value }: Input) => moveOf(ACTIONS.indexOf(action), value);

export const SPRINT_ROWS = 20;

/** After a minute the floor begins to rise, so that most battles are decided within their time. */
const OVERTIME = { levelEvery: { time: 60_000 }, rubble: [60_000, 4000] };
const GOAL = { goal: { rows: SPRINT_ROWS } };

const BATTLE_CONFIGS = {
  dominoes: { ...VERSUS.versus, ...OVERTIME },
  tetrominoes: { ...VERSUS['tetromino-versus'], ...OVERTIME },
};
const SPRINT_CONFIGS = {
  dominoes: { ...MODES['domino-sprint'], ...GOAL },
  tetrominoes: { ...MODES['tetromino-sprint'], ...GOAL },
};

/** Pieces and gaps come from one generator. With the gaps drawn first, the pieces do not depend on the rubble. */
const GAPS_DRAWN = 300;
const BATTLE_TIME = 120_000;
/**
 * A well that is at most this many milliseconds behind the round's clock has kept up with it. A battle that ends early
 * allows less than the time for which its end is shown, so that a player who has just left is not among the standing.
 */
const ALLOWED_LAG = { usual: 5000, atEarlyEnd: 1500 };

function rulesWith(
  configs: Record<WellDeal['pieces'], ModeConfig>,
): Rules<BoardSetup<WellDeal>, Playfield, WellMove> {
  return {
    ...soloRules,
    setupForRetry: undefined,
    start({ deal: { pieces, seed } }) {
      const deal = newDeal(Random.seeded(seed));
      gapAt(deal, configs[pieces], GAPS_DRAWN);
      return newPlayfield(configs[pieces], deal);
    },
    apply(field, move) {
      if (typeof move !== 'number')
        return soloRules.apply(field, { action: ACTIONS[move[0]], value: move[1] });
      if (!field.config.attack) return ILLEGAL_MOVE;
      field.incoming.push({ rows: move, due: field.time + FLIGHT_TIME });
      return field;
    },
    moveSchema: v.union([
      v.pipe(
        v.strictTuple([integerIn({ min: 0, max: ACTIONS.length - 1 }), count]),
        v.transform((move) => moveOf(...move)),
      ),
      integerIn({ min: 1, max: 1000 }),
    ]),
  };
}

export const battle: RoomGame<WellDeal, Playfield, WellMove> = {
  timeLimit: BATTLE_TIME,
  dealSchema,
  rules: rulesWith(BATTLE_CONFIGS),
  isOrder: (move) => typeof move === 'number',
  // A well counts only the time that it has really played, so hiding the page is no way to survive.
  standing({ state, time }, moment) {
    const isEarlyEnd = moment.isFinal && moment.time < BATTLE_TIME;
    const lag = isEarlyEnd ? ALLOWED_LAG.atEarlyEnd : ALLOWED_LAG.usual;
    const stands = state.phase === 'playing' && (!moment.isFinal || time >= moment.time - lag);
    const lasted: Figure = ['time', stands ? moment.time : time];
    const sent: Figure = ['rubble', state.attackMade];
    return {
      rank: stands ? [1, state.attackMade, state.rows] : [0, time, state.attackMade],
      figures: stands && !moment.isFinal ? [sent] : [lasted, sent],
      progress: state.phase === 'playing' ? 1 - dangerOf(state) : 0,
    };
  },
};

export const sprint: RoomGame<WellDeal, Playfield, WellMove> = {
  timeLimit: 180_000,
  dealSchema,
  rules: rulesWith(SPRINT_CONFIGS),
  standing: ({ state }, { endedAt }) =>
    raceStanding(soloRules.progress(state), state.phase === 'finished' ? endedAt : undefined, [
      'rows',
      state.rows,
    ]),
};
