// The stored form of a config, a deal and a list of inputs. A solo game and a match both have these.
import * as v from 'valibot';
import { say, type Phrase } from '../../../../core/language/phrase';
import {
  count,
  integerIn,
  limit,
  listOfAtMost,
  requireAtMost,
  requireFit,
} from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import type { TimedMove } from '../../../../engine/move-log';
import type { ModeConfig } from '../config';
import { entryRow, type Deal } from '../pieces/deal';
import { RUBBLE, SHAPES, type Shape } from '../pieces/pieces';
import { CLASSIC_LIMITS } from '../solo/classic';
import type { VersusConfig } from '../versus/configs';
import { ACTIONS, type Input } from './playfield';

const LONGEST_TABLE = 100;
const WIDEST = CLASSIC_LIMITS.width.max;

const table = (entry: v.GenericSchema<unknown, number>) =>
  listOfAtMost(LONGEST_TABLE, say('tetris.tableEntries'), entry);
const delay = integerIn({ min: 1, max: 600_000 });
const delays = v.pipe(table(delay), v.minLength(1));
const measure = v.optional(v.union([v.object({ rows: delay }), v.object({ time: delay })]));
const rows = integerIn({ min: 0, max: 20 });

/** The config is stored in full, under the name `rules`, so that tuning a mode does not change its old games. */
export const configSchema: v.GenericSchema<unknown, ModeConfig> = v.pipe(
  v.object({
    width: v.pipe(count, v.minValue(CLASSIC_LIMITS.width.min)),
    height: v.pipe(count, v.minValue(CLASSIC_LIMITS.height.min)),
    hiddenRows: rows,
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
    firstLevel: v.optional(integerIn({ min: 2, max: LONGEST_TABLE })),
    levelEvery: measure,
    rubble: v.optional(delays),
    goal: measure,
    perfectClear: v.optional(table(count)),
    dig: v.optional(rows),
    attack: v.optional(
      v.object({
        ...v.entriesFromList(['rows', 'miniSpin', 'spin', 'combo', 'patch'], table(rows)),
        ...v.entriesFromList(['backToBack', 'perfect', 'plainRow'], rows),
      }),
    ),
  }),
  limit((config) => requireFit(config, CLASSIC_LIMITS.width.max, CLASSIC_LIMITS.height.max)),
);

export const versusConfigSchema = v.pipe(
  configSchema,
  v.check(({ attack }) => attack !== undefined),
  v.transform((config) => config as VersusConfig),
);

export const timeUpTo = (longest: { hours: number; time: number }) =>
  v.pipe(
    count,
    limit((time) => {
      if (time > longest.time) throw new Refusal(say('tetris.tooLong', { hours: longest.hours }));
    }),
  );

const isBetween = (value: unknown, min: number, max = Number.MAX_SAFE_INTEGER) =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

/** Does what `listOfAtMost` with `v.tuple` does, but fast enough that a long game does not hold up the page. */
const tupleList = <Tuple>(most: number, what: Phrase, isValid: (tuple: unknown[]) => boolean) =>
  v.custom<Tuple[]>((list) => {
    if (!Array.isArray(list)) return false;
    requireAtMost(list.length, most, what);
    return list.every((tuple) => Array.isArray(tuple) && isValid(tuple));
  });

type StoredPiece = [shape: Shape, colour: number, turn: number, x: number];

const isPiece = ([shape, colour, turn, x]: unknown[]) =>
  SHAPES.includes(shape as Shape) &&
  isBetween(colour, 1, RUBBLE - 1) &&
  isBetween(turn, 0, 3) &&
  isBetween(x, 0, WIDEST);

const isGap = ([x, width]: unknown[]) => isBetween(x, 0, WIDEST) && isBetween(width, 1, 2);

/** `most` limits the pieces, and also the gaps. */
export const dealSchema = (most: number) =>
  v.object({
    pieces: tupleList<StoredPiece>(most, say('tetris.pieces'), isPiece),
    gaps: tupleList<[x: number, width: number]>(most, say('tetris.rows'), isGap),
    random: randomSchema,
  });

type StoredDeal = v.InferOutput<ReturnType<typeof dealSchema>>;

export const gapsFit = ({ gaps }: StoredDeal, config: ModeConfig) =>
  gaps.every(([x, width]) => x + width <= config.width);

export const dealOf = ({ pieces, gaps, random }: StoredDeal, config: ModeConfig): Deal => ({
  pieces: pieces.map(([shape, colour, turn, x]) => ({
    shape,
    colour,
    turn,
    x,
    y: entryRow(config),
  })),
  gaps: gaps.map(([x, width]) => ({ x, width })),
  random,
});

export const storedDeal = ({ pieces, gaps, random }: Deal) => ({
  pieces: pieces.map(({ shape, colour, turn, x }) => [shape, colour, turn, x]),
  gaps: gaps.map(({ x, width }) => [x, width]),
  random,
});

/** `wait` is the milliseconds since the input before. Only the inputs of a match have a side. */
type StoredInput = [wait: number, action: number, value: number, side?: 0 | 1];

const isInput = ([wait, action, value, side = 0]: unknown[]) =>
  isBetween(wait, 0) &&
  isBetween(action, 0, ACTIONS.length - 1) &&
  isBetween(value, 0) &&
  isBetween(side, 0, 1);

export const inputsSchema = (most: number) =>
  tupleList<StoredInput>(most, say('input.moves'), isInput);

export const inputOf = ([, action, value]: StoredInput): Input => ({
  action: ACTIONS[action],
  value,
});

export function timedMoves<Move>(
  inputs: StoredInput[],
  moveOf: (input: StoredInput) => Move,
): TimedMove<Move>[] {
  let time = 0;
  return inputs.map((each) => ({ time: (time += each[0]), move: moveOf(each) }));
}

export const storedInputs = (moves: TimedMove<Input & { side?: number }>[]) =>
  moves.map(({ time, move: { action, value, side } }, index) => {
    const stored = [time - (index > 0 ? moves[index - 1].time : 0), ACTIONS.indexOf(action), value];
    return side === undefined ? stored : [...stored, side];
  });
