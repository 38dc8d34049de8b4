// The parts of a stored game, which a stored match has too.
import * as v from 'valibot';
import { count, integerIn, limit, requireFit } from '../../../core/limits';
import { say } from '../../../core/language/phrase';
import { randomSchema } from '../../../core/random';
import { Refusal } from '../../../core/refusal';
import { entryRow, type Deal } from './pieces/deal';
import { CLASSIC_LIMITS, type Rules } from './modes';
import { RUBBLE, SHAPES, type Piece } from './pieces/pieces';
import { ACTIONS, type Input } from './play/state';

const delay = integerIn({ min: 1, max: 600_000 });
const delays = v.pipe(v.array(delay), v.minLength(1));
const measure = v.optional(v.union([v.object({ rows: delay }), v.object({ time: delay })]));
const column = integerIn({ min: 0, max: CLASSIC_LIMITS.width.max });
const rows = integerIn({ min: 0, max: 20 });

/** The rules are stored in full, so that retuning a mode leaves its old games as they were. */
export const rulesSchema: v.GenericSchema<unknown, Rules> = v.pipe(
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
    levelEvery: measure,
    rubble: v.optional(delays),
    goal: measure,
    perfectClear: v.optional(v.array(count)),
    dig: v.optional(rows),
    attack: v.optional(
      v.object({
        ...v.entriesFromList(['rows', 'miniSpin', 'spin', 'combo', 'patch'], v.array(rows)),
        ...v.entriesFromList(['backToBack', 'perfect', 'plainRow'], rows),
      }),
    ),
  }),
  limit((rules) => requireFit(rules, CLASSIC_LIMITS.width.max, CLASSIC_LIMITS.height.max)),
);

export const timeUpTo = (longest: { hours: number; time: number }) =>
  v.pipe(
    count,
    limit((time) => {
      if (time > longest.time) throw new Refusal(say('tetris.tooLong', { hours: longest.hours }));
    }),
  );

export const dealSchema = v.object({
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
});

type PlainDeal = v.InferOutput<typeof dealSchema>;

export const gapsFit = ({ gaps }: PlainDeal, rules: Rules) =>
  gaps.every(([x, width]) => x + width <= rules.width);

export const dealOf = ({ pieces, gaps, random }: PlainDeal, rules: Rules): Deal => ({
  pieces: pieces.map(([shape, colour, turn, x]): Piece => ({
    shape,
    colour,
    turn,
    x,
    y: entryRow(rules),
  })),
  gaps: gaps.map(([x, width]) => ({ x, width })),
  random,
});

export const plainDeal = ({ pieces, gaps, random }: Deal) => ({
  pieces: pieces.map(({ shape, colour, turn, x }) => [shape, colour, turn, x]),
  gaps: gaps.map(({ x, width }) => [x, width]),
  random,
});

/** Each is stored with the wait since the one before. */
export const inputsSchema = v.pipe(
  v.array(v.tuple([count, integerIn({ min: 0, max: ACTIONS.length - 1 }), count])),
  v.transform((inputs) => {
    let time = 0;
    return inputs.map(([wait, action, value]): Input => ({
      time: (time += wait),
      action: ACTIONS[action],
      value,
    }));
  }),
);

export const plainInputs = (inputs: Input[]) =>
  inputs.map(({ time, action, value }, index) => [
    time - (index > 0 ? inputs[index - 1].time : 0),
    ACTIONS.indexOf(action),
    value,
  ]);
