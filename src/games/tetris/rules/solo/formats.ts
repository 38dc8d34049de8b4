import * as v from 'valibot';
import { integerIn } from '../../../../core/limits';
import { Refusal } from '../../../../core/refusal';
import { bestsFormat } from '../../../../storage/bests';
import { defineFormat, tryDecode } from '../../../../storage/format';
import { playableFormat } from '../../../../storage/game-type';
import {
  classicSetupUpgrades,
  gameUpgrades,
  recordsUpgrades,
} from '../../../../storage/migrations/tetris';
import { LONGEST_GAME } from '../config';
import type { Playfield } from '../play/playfield';
import {
  configSchema,
  dealOf,
  dealSchema,
  gapsFit,
  inputOf,
  inputsSchema,
  storedDeal,
  storedInputs,
  timedMoves,
  timeUpTo,
} from '../play/schemas';
import { CLASSIC_LIMITS } from './classic';
import { beats, recordsOf } from './records';
import { dealtIn, soloRules, type Recording } from './rules';

/** A game deals a few more pieces than it places, for its preview and its hold. */
export const MOST_PIECES = LONGEST_GAME.pieces + 100;

export const recordingFormat = defineFormat<Recording>({
  name: 'tetris-game',
  schema: v.pipe(
    v.object({
      rules: configSchema,
      time: timeUpTo(LONGEST_GAME),
      ...dealSchema(MOST_PIECES).entries,
      inputs: inputsSchema(soloRules.mostMoves),
    }),
    v.check((stored) => gapsFit(stored, stored.rules)),
    v.transform(({ rules: config, time, inputs, ...deal }): Recording => ({
      setup: { config, deal: dealOf(deal, config) },
      moves: timedMoves(inputs, inputOf),
      time,
    })),
    v.check(({ moves, time }) => (moves.at(-1)?.time ?? 0) <= time),
  ),
  plain: (game) => ({
    rules: game.setup.config,
    time: game.time,
    ...storedDeal(dealtIn(game)),
    inputs: storedInputs(game.moves),
  }),
  upgrades: gameUpgrades,
});

export const soloType = { rules: soloRules, format: recordingFormat };

export const classicSetupFormat = defineFormat({
  name: 'tetris-classic-setup',
  schema: v.object({
    width: integerIn(CLASSIC_LIMITS.width),
    height: integerIn(CLASSIC_LIMITS.height),
    normalDelay: integerIn(CLASSIC_LIMITS.normalDelay),
    fastDelay: integerIn(CLASSIC_LIMITS.fastDelay),
    textSkin: v.boolean(),
    /** The size of well, such as `7x10`, that has inherited the one record which version 1 kept for all sizes. */
    sharedRecordSize: v.string(),
  }),
  upgrades: classicSetupUpgrades,
});

/** A mode's records have a row for each figure. Whether its least or its most is the best depends on the mode. */
export const recordsFormat = bestsFormat(
  'tetris-records',
  { least: 'least', most: 'most' },
  recordsUpgrades,
);

/** Plays a replay to its end at once, so it is only for the player's own games. Returns undefined if it is damaged. */
export function endOfReplay(text = ''): Playfield | undefined {
  const game = tryDecode(playableFormat(soloType), text);
  return game instanceof Refusal ? undefined : game.state;
}

/** A replay does not hold its score, so both have to be played to their ends. */
function betterOf(mine?: string, theirs?: string): string | undefined {
  if (mine === undefined || theirs === undefined || mine === theirs) return mine ?? theirs;
  const own = endOfReplay(mine);
  const other = endOfReplay(theirs);
  return other && (!own || beats(other, recordsOf(own))) ? theirs : mine;
}

/** Each entry is the text of a `tetris-game`. */
export const replaysFormat = defineFormat({
  name: 'tetris-replays',
  merge: (mine, theirs) => ({
    last: mine.last ?? theirs.last,
    best: betterOf(mine.best, theirs.best),
    rival: mine.rival ?? theirs.rival,
  }),
  // A best game is left out here, because a better one may replace it, as it does in play.
  keepsAll: (merged, { last, rival }) =>
    [last, rival].every((text) => text === undefined || Object.values(merged).includes(text)),
  schema: v.object({
    last: v.optional(v.string()),
    best: v.optional(v.string()),
    rival: v.optional(v.string()),
  }),
});
