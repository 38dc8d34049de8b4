import * as v from 'valibot';
import { defineFormat, tryDecode, unchanged } from '../../../storage/format';
import { count, integerIn, type Size } from '../../../core/limits';
import { Refusal } from '../../../core/refusal';
import { CLASSIC_LIMITS, LONGEST_GAME, sizeKey } from './modes';
import {
  dealOf,
  dealSchema,
  gapsFit,
  inputsSchema,
  plainDeal,
  plainInputs,
  rulesSchema,
  timeUpTo,
} from './recording-schema';
import { beats, bestOfBoth, NO_RECORDS, withGame } from './records/records';
import { seek, type Recording } from './replay';
import { ACTIONS } from './play/state';

export const recordingFormat = defineFormat<Recording>({
  name: 'tetris-game',
  schema: v.pipe(
    v.object({
      rules: rulesSchema,
      time: timeUpTo(LONGEST_GAME),
      ...dealSchema.entries,
      inputs: inputsSchema,
    }),
    v.check((plain) => gapsFit(plain, plain.rules)),
    v.check(({ inputs, time }) => (inputs.at(-1)?.time ?? 0) <= time),
    v.transform(({ rules, time, inputs, ...deal }) => ({
      rules,
      time,
      deal: dealOf(deal, rules),
      inputs,
    })),
  ),
  plain: ({ rules, time, deal, inputs }) => ({
    rules,
    time,
    ...plainDeal(deal),
    inputs: plainInputs(inputs),
  }),
  // Version 2 may hold half turns, the drop guard, and rules for perfect clears and digging.
  // Version 3 may hold a press of a key that was down beforehand.
  upgrades: [unchanged, unchanged],
});

/** Each action's keys, by physical position. */
export const bindingsFormat = defineFormat({
  name: 'tetris-keys',
  schema: v.record(v.picklist(ACTIONS), v.array(v.string())),
  upgrades: [unchanged],
});

export const classicSetupFormat = defineFormat({
  name: 'tetris-classic-setup',
  schema: v.object({
    width: integerIn(CLASSIC_LIMITS.width),
    height: integerIn(CLASSIC_LIMITS.height),
    normalDelay: integerIn(CLASSIC_LIMITS.normalDelay),
    fastDelay: integerIn(CLASSIC_LIMITS.fastDelay),
    textSkin: v.boolean(),
    /** Version 1 kept one record for all wells. It counts for the size that was set then, such as `7x10`. */
    sharedRecordSize: v.string(),
  }),
  upgrades: [(setup) => ({ ...(setup as object), sharedRecordSize: sizeKey(setup as Size) })],
});

export const recordsFormat = defineFormat({
  name: 'tetris-records',
  merge: (mine, theirs, key) => bestOfBoth(mine, theirs, /sprint|dig/.test(key)),
  schema: v.object({
    score: count,
    rows: count,
    time: count,
    piecesPerSecond: v.number(),
    pieces: count,
  }),
  upgrades: [(records) => ({ ...(records as object), pieces: 0 })],
});

export const HANDLING_LIMITS = {
  repeatDelay: { min: 30, max: 400 },
  repeatRate: { min: 0, max: 150 },
  softRate: { min: 0, max: 150 },
};

export const handlingFormat = defineFormat({
  name: 'tetris-handling',
  schema: v.object({
    repeatDelay: integerIn(HANDLING_LIMITS.repeatDelay),
    repeatRate: integerIn(HANDLING_LIMITS.repeatRate),
    softRate: integerIn(HANDLING_LIMITS.softRate),
    /** Which hand turns, where on-screen buttons are wanted. */
    buttons: v.picklist(['none', 'right', 'left']),
    guardsDrop: v.boolean(),
  }),
  upgrades: [(handling) => ({ ...(handling as object), guardsDrop: true })],
});

function endOf(text: string | undefined) {
  const recording = tryDecode(recordingFormat, text ?? '');
  return recording instanceof Refusal ? undefined : seek(recording, recording.time);
}

/** A replay holds no score, so both are played out. */
function betterOf(mine?: string, theirs?: string): string | undefined {
  if (mine === undefined || theirs === undefined || mine === theirs) return mine ?? theirs;
  const own = endOf(mine);
  const other = endOf(theirs);
  return other && (!own || beats(other, withGame(NO_RECORDS, own))) ? theirs : mine;
}

/** Each entry is the text of a `tetris-game`. */
export const replaysFormat = defineFormat({
  name: 'tetris-replays',
  merge: (mine, theirs) => ({
    last: mine.last ?? theirs.last,
    best: betterOf(mine.best, theirs.best),
    rival: mine.rival ?? theirs.rival,
  }),
  // A best game that is beaten gives way, as it does in play.
  keepsAll: (merged, { last, rival }) =>
    [last, rival].every((text) => text === undefined || Object.values(merged).includes(text)),
  schema: v.object({
    last: v.optional(v.string()),
    best: v.optional(v.string()),
    rival: v.optional(v.string()),
  }),
});
