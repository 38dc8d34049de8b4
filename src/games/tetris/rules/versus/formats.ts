import * as v from 'valibot';
import { defineFormat, unchanged } from '../../../../storage/format';
import { count } from '../../../../core/limits';
import { byKey, rebaseCounts } from '../../../../storage/merge';
import { LADDER } from '../computer/opponents';
import {
  dealOf,
  dealSchema,
  gapsFit,
  inputsSchema,
  plainDeal,
  plainInputs,
  rulesSchema,
  timeUpTo,
} from '../recording-schema';
import { MOST_ROUNDS, type MatchRecording } from './match';
import type { VersusRules } from './rules';

const LONGEST_MATCH = { hours: 2, time: 2 * 60 * 60 * 1000 };

export const matchFormat = defineFormat<MatchRecording>({
  name: 'tetris-match',
  schema: v.pipe(
    v.object({
      rules: v.pipe(
        rulesSchema,
        v.check(({ attack }) => attack !== undefined),
        v.transform((rules) => rules as VersusRules),
      ),
      rival: v.picklist([...LADDER, 'friend']),
      seed: count,
      time: timeUpTo(LONGEST_MATCH),
      rounds: v.pipe(
        v.array(v.object({ ...dealSchema.entries, inputs: v.tuple([inputsSchema, inputsSchema]) })),
        v.minLength(1),
        v.maxLength(MOST_ROUNDS),
      ),
    }),
    v.check(({ rounds, rules }) => rounds.every((round) => gapsFit(round, rules))),
    v.transform((match) => ({
      ...match,
      rounds: match.rounds.map((round) => ({
        deal: dealOf(round, match.rules),
        inputs: round.inputs,
      })),
    })),
  ),
  plain: ({ rules, rival, seed, time, rounds }) => ({
    rules,
    rival,
    seed,
    time,
    rounds: rounds.map(({ deal, inputs }) => ({
      ...plainDeal(deal),
      inputs: inputs.map(plainInputs),
    })),
  }),
  // Version 2 may hold a press of a key that was down beforehand.
  upgrades: [unchanged],
});

const tally = v.object({ won: count, lost: count });

type Tally = v.InferOutput<typeof tally>;

/** Matches by computer opponent. Two devices may have counted the same ones, so a merge takes the larger count. */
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
