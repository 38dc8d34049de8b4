import * as v from 'valibot';
import { defineFormat } from '../core/format';
import { integerIn } from '../core/limits';
import { byKey } from '../core/merge';

const level = integerIn({ min: 1, max: 1_000_000 });

/** `given` is a game that was set up beforehand: played before, or made in another mode. */
const origin = v.variant('kind', [
  v.object({ kind: v.picklist(['fresh', 'link', 'file', 'given']) }),
  v.object({ kind: v.literal('level'), level }),
  v.object({ kind: v.literal('daily'), day: v.string() }),
]);

/** `help` is from a release that did not note which kind it was. */
const HELP = ['hint', 'undo', 'help'] as const;

const result = v.object({
  isWon: v.boolean(),
  isRecord: v.boolean(),
  whyNoRecord: v.optional(v.picklist([...HELP, 'link', 'file', 'given', 'daily'])),
});

const attempt = v.object({
  origin,
  /** The level that the player goes back to after a game that is not one. */
  ownLevel: v.optional(level),
  isTouched: v.optional(v.boolean()),
  /** What a tap does, where it is not the mode's first tool. */
  tool: v.optional(v.string()),
  help: v.optional(v.picklist(HELP)),
  result: v.optional(result),
});

export type Origin = v.InferOutput<typeof origin>;
export type Help = (typeof HELP)[number];
export type Result = v.InferOutput<typeof result>;

/** What is known of a game beyond its rules. It is stored with the game, and left out of files and links. */
export type Attempt = v.InferOutput<typeof attempt>;

export const attemptFormat = defineFormat<Attempt>({ name: 'attempt', schema: attempt });

/** The help that each day's challenge has had, by day and game. It outlasts giving up. */
export const dailyHelpFormat = defineFormat<Partial<Record<string, Partial<Record<string, Help>>>>>(
  {
    name: 'days-help',
    schema: v.record(v.string(), v.record(v.string(), v.picklist(HELP))),
    merge: byKey(byKey((mine: Help) => mine)),
  },
);
