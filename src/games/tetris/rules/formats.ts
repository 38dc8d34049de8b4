import * as v from 'valibot';
import { defineFormat, tryDecode } from '../../../core/format';
import { count, integerIn, limit, requireFit } from '../../../core/limits';
import { say } from '../../../core/phrase';
import { randomSchema } from '../../../core/random';
import { Refusal } from '../../../core/refusal';
import { entryRow } from './deal';
import { CLASSIC_LIMITS, LONGEST_GAME, type Rules } from './modes';
import { RUBBLE, SHAPES, type Piece } from './pieces';
import { beats, NO_RECORDS, withGame } from './records';
import { seek, type Recording } from './replay';
import { ACTIONS, type Input } from './state';

const delay = integerIn({ min: 1, max: 600_000 });
const delays = v.pipe(v.array(delay), v.minLength(1));
const measure = v.optional(v.union([v.object({ rows: delay }), v.object({ time: delay })]));
const column = integerIn({ min: 0, max: CLASSIC_LIMITS.width.max });

/** The rules are stored in full, so that retuning a mode leaves its old games as they were. */
const rulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
  v.object({
    width: v.pipe(count, v.minValue(CLASSIC_LIMITS.width.min)),
    height: v.pipe(count, v.minValue(CLASSIC_LIMITS.height.min)),
    hiddenRows: integerIn({ min: 0, max: 20 }),
    pieces: v.picklist(['dominoes', 'tetrominoes']),
    entry: v.picklist(['anywhere', 'middle']),
    kicks: v.boolean(),
    gravity: delays,
    fastDelay: v.optional(delay),
    lock: v.optional(v.object({ delay, resets: count })),
    clearDelay: integerIn({ min: 0, max: 1000 }),
    nextPieces: integerIn({ min: 0, max: 6 }),
    hold: v.boolean(),
    ghost: v.boolean(),
    scoring: v.picklist(['rows', 'colours', 'spins']),
    levelEvery: measure,
    rubble: v.optional(delays),
    goal: measure,
  }),
  limit((rules) => requireFit(rules, CLASSIC_LIMITS.width.max, CLASSIC_LIMITS.height.max)),
);

const recordingSchema = v.pipe(
  v.object({
    rules: rulesSchema,
    time: v.pipe(
      count,
      limit((time) => {
        if (time > LONGEST_GAME.time) throw new Refusal(say('tetris.tooLong', LONGEST_GAME));
      }),
    ),
    pieces: v.array(
      v.tuple([
        v.picklist(SHAPES),
        integerIn({ min: 1, max: RUBBLE - 1 }),
        integerIn({ min: 0, max: 3 }),
        column,
      ]),
    ),
    gaps: v.array(v.tuple([column, integerIn({ min: 1, max: 2 })])),
    random: randomSchema,
    inputs: v.array(v.tuple([count, integerIn({ min: 0, max: ACTIONS.length - 1 }), count])),
  }),
  v.check(({ rules, gaps }) => gaps.every(([x, width]) => x + width <= rules.width)),
  v.check(({ inputs, time }) => inputs.reduce((sum, [wait]) => sum + wait, 0) <= time),
  v.transform(({ rules, time, pieces, gaps, random, inputs }): Recording => {
    let at = 0;
    return {
      rules,
      time,
      deal: {
        pieces: pieces.map(([shape, colour, turn, x]): Piece => ({
          shape,
          colour,
          turn,
          x,
          y: entryRow(rules),
        })),
        gaps: gaps.map(([x, width]) => ({ x, width })),
        random,
      },
      inputs: inputs.map(([wait, action, value]): Input => ({
        time: (at += wait),
        action: ACTIONS[action],
        value,
      })),
    };
  }),
);

export const recordingFormat = defineFormat<Recording>({
  name: 'tetris-game',
  schema: recordingSchema,
  plain: ({ rules, time, deal, inputs }) => ({
    rules,
    time,
    pieces: deal.pieces.map(({ shape, colour, turn, x }) => [shape, colour, turn, x]),
    gaps: deal.gaps.map(({ x, width }) => [x, width]),
    random: deal.random,
    inputs: inputs.map(({ time: at, action, value }, index) => [
      at - (index > 0 ? inputs[index - 1].time : 0),
      ACTIONS.indexOf(action),
      value,
    ]),
  }),
});

/** Each action's keys, by physical position. */
export const bindingsFormat = defineFormat({
  name: 'tetris-keys',
  schema: v.record(v.picklist(ACTIONS), v.array(v.string())),
});

export const classicSetupFormat = defineFormat({
  name: 'tetris-classic-setup',
  schema: v.object({
    width: integerIn(CLASSIC_LIMITS.width),
    height: integerIn(CLASSIC_LIMITS.height),
    normalDelay: integerIn(CLASSIC_LIMITS.normalDelay),
    fastDelay: integerIn(CLASSIC_LIMITS.fastDelay),
    textSkin: v.boolean(),
  }),
});

export const recordsFormat = defineFormat({
  name: 'tetris-records',
  merge: (mine, theirs, key) => ({
    score: Math.max(mine.score, theirs.score),
    rows: Math.max(mine.rows, theirs.rows),
    time: (key.endsWith('sprint') && mine.time > 0 && theirs.time > 0 ? Math.min : Math.max)(
      mine.time,
      theirs.time,
    ),
    piecesPerSecond: Math.max(mine.piecesPerSecond, theirs.piecesPerSecond),
  }),
  schema: v.object({ score: count, rows: count, time: count, piecesPerSecond: v.number() }),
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
  }),
});

function endOf(text: string | undefined) {
  const recording = tryDecode(recordingFormat, text ?? '');
  return recording instanceof Refusal ? undefined : seek(recording, recording.time);
}

/** A replay holds no score, so both are played out. */
function betterOf(mine?: string, theirs?: string): string | undefined {
  if (mine === undefined || theirs === undefined || mine === theirs) return mine ?? theirs;
  const [own, other] = [endOf(mine), endOf(theirs)];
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
