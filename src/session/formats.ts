import * as v from 'valibot';
import { defineFormat } from '../storage/format';
import { FACE, LONGEST_PLAYER_NAME } from '../storage/formats';
import { integerIn } from '../core/limits';
import { byKey, holdsAll, union } from '../storage/merge';
import { attemptUpgrades, challengeUpgrades } from '../storage/migrations/arcade';

const level = integerIn({ min: 1, max: 1_000_000 });

/** `given` is a game that was set up beforehand: played before, or made in another mode. */
const origin = v.variant('kind', [
  v.object({ kind: v.picklist(['fresh', 'link', 'file', 'given']) }),
  v.object({ kind: v.literal('level'), level }),
  // A late daily was begun after its day, and so adds to no streak.
  v.object({ kind: v.literal('daily'), day: v.string(), isLate: v.optional(v.boolean()) }),
]);

/** `help` stands for any other advantage, and for help of which an early release did not note the kind. */
const HELP = ['hint', 'undo', 'help'] as const;

const result = v.object({
  isWon: v.boolean(),
  isRecord: v.boolean(),
  whyNoRecord: v.optional(v.picklist([...HELP, 'link', 'file', 'given', 'daily'])),
  /** The player's best figure before this game. */
  best: v.optional(v.number()),
  /** The stickers that this game has earned. */
  stickers: v.optional(v.array(v.string())),
  /** The result that a day's challenge had before this try, and that still counts. */
  firstResult: v.optional(v.string()),
});

/** `run` is the text of a finished game, in its mode's own format. */
const played = { run: v.string(), isHelped: v.boolean() };

/** Who has sent a game. Earlier links had no face. */
export const signature = {
  name: v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME)),
  face: v.optional(integerIn(FACE)),
};

const attempt = v.object({
  origin,
  /** The level that the player goes back to after a game that is not one. */
  ownLevel: v.optional(level),
  isTouched: v.optional(v.boolean()),
  /** The chosen tool, if it is not the mode's first. */
  tool: v.optional(v.string()),
  help: v.optional(v.picklist(HELP)),
  /** The same deal has been played in this browser before. */
  isRepeat: v.optional(v.boolean()),
  result: v.optional(result),
  /** The friend's game that this one is played against, or that answers it. `answers` names the table of an answer. */
  rival: v.optional(
    v.object({
      ...played,
      ...signature,
      isAnswer: v.optional(v.boolean()),
      answers: v.optional(v.number()),
    }),
  ),
});

export type Origin = v.InferOutput<typeof origin>;
export type DailyOrigin = Extract<Origin, { kind: 'daily' }>;
export type Help = (typeof HELP)[number];
export type Result = v.InferOutput<typeof result>;

/** What is known of a game beyond its rules. It is stored with the game, and left out of files and links. */
export type Attempt = v.InferOutput<typeof attempt>;

export const attemptFormat = defineFormat<Attempt>({
  name: 'attempt',
  schema: attempt,
  upgrades: attemptUpgrades,
});

/** What a challenge's link holds. `answers` is the hash of the run that it was played against. */
export const challengeFormat = defineFormat({
  name: 'challenge',
  schema: v.object({ ...played, ...signature, mode: v.string(), answers: v.optional(v.number()) }),
  upgrades: challengeUpgrades,
});

export const CHALLENGES_KEPT = 30;

/**
 * The challenges sent from this browser, the latest first. An answer is compared with these, so its link needs only
 * its own game.
 */
export const sentChallengesFormat = defineFormat({
  name: 'challenges-sent',
  schema: v.array(v.object(played)),
  merge: (mine, theirs) => union(mine, theirs).slice(0, CHALLENGES_KEPT),
  keepsAll: holdsAll,
});

/** The hashes of the deals that have been played, and of the friends' games that have been played against. The latest come first. */
export const triedChallengesFormat = defineFormat({
  name: 'challenges-tried',
  schema: v.array(v.number()),
  merge: (mine, theirs) => union(mine, theirs).slice(0, 10 * CHALLENGES_KEPT),
  keepsAll: holdsAll,
});

/** The day on which each sticker was earned. */
export const stickersFormat = defineFormat<Partial<Record<string, string>>>({
  name: 'stickers',
  schema: v.record(v.string(), v.string()),
  merge: byKey((mine: string, theirs) => (mine < theirs ? mine : theirs)),
});

/** The looks that the player has been told of, each as `GAME-SKIN`. */
export const looksFormat = defineFormat({
  name: 'looks',
  schema: v.array(v.string()),
  merge: (mine, theirs) => union(mine, theirs),
});

/** The help that each daily challenge has had, by day and game. It is kept even if the player gives up. */
export const dailyHelpFormat = defineFormat<Partial<Record<string, Partial<Record<string, Help>>>>>(
  {
    name: 'days-help',
    schema: v.record(v.string(), v.record(v.string(), v.picklist(HELP))),
    merge: byKey(byKey((mine: Help) => mine)),
  },
);
