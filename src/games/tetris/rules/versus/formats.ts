import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, listOfAtMost } from '../../../../core/limits';
import { defineFormat } from '../../../../storage/format';
import { byKey, rebaseCounts } from '../../../../storage/merge';
import { matchUpgrades } from '../../../../storage/migrations/tetris';
import { LADDER } from '../computer/opponents';
import {
  dealOf,
  dealSchema,
  gapsFit,
  inputOf,
  inputsSchema,
  storedDeal,
  storedInputs,
  timedMoves,
  timeUpTo,
  versusConfigSchema,
} from '../play/schemas';
import { LONGEST_MATCH, MOST_PIECES_A_ROUND, MOST_ROUNDS } from './match';
import { dealsIn, matchRules, type MatchRecording } from './rules';

export const matchFormat = defineFormat<MatchRecording>({
  name: 'tetris-match',
  schema: v.pipe(
    v.object({
      rules: versusConfigSchema,
      rival: v.picklist([...LADDER, 'friend']),
      seed: count,
      time: timeUpTo(LONGEST_MATCH),
      deals: listOfAtMost(
        MOST_ROUNDS,
        say('tetris.versus.rounds'),
        dealSchema(MOST_PIECES_A_ROUND),
      ),
      inputs: inputsSchema(matchRules.mostMoves),
    }),
    v.check(({ deals, rules }) => deals.every((deal) => gapsFit(deal, rules))),
    v.transform(({ rules: config, rival, seed, time, deals, inputs }): MatchRecording => ({
      setup: { config, rival, seed, deals: deals.map((deal) => dealOf(deal, config)) },
      moves: timedMoves(inputs, (input) => {
        const { action, value } = inputOf(input);
        return { action, value, side: input[3] ?? 0 };
      }),
      time,
    })),
    v.check(({ moves, time }) => (moves.at(-1)?.time ?? 0) <= time),
  ),
  plain: (game) => ({
    rules: game.setup.config,
    rival: game.setup.rival,
    seed: game.setup.seed,
    time: game.time,
    deals: dealsIn(game).map(storedDeal),
    inputs: storedInputs(game.moves),
  }),
  upgrades: matchUpgrades,
});

export const matchType = { rules: matchRules, format: matchFormat };

const tally = v.object({ won: count, lost: count });

type Tally = v.InferOutput<typeof tally>;

/**
 * The wins and losses against each opponent. Two devices may have counted the same matches, so a merge takes the
 * larger count.
 */
export const ladderFormat = defineFormat<Partial<Record<string, Tally>>>({
  name: 'tetris-ladder',
  schema: v.record(v.string(), tally),
  merge: byKey((mine: Tally, theirs) => ({
    won: Math.max(mine.won, theirs.won),
    lost: Math.max(mine.lost, theirs.lost),
  })),
  rebase: rebaseCounts,
});

/** The text of the last `tetris-match` that came to its end. */
export const lastMatchFormat = defineFormat({
  name: 'tetris-last-match',
  schema: v.object({ text: v.optional(v.string()) }),
});

export const seatingFormat = defineFormat({
  name: 'tetris-seating',
  schema: v.object({ isFaceToFace: v.boolean() }),
});
