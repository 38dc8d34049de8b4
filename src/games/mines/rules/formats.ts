import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { defineFormat } from '../../../core/format';
import { count, integerIn, numberIn } from '../../../core/limits';
import { byKey, union } from '../../../core/merge';
import { makeBoard, rowsOf } from './board';
import { boardFromRows, boardRows } from './board-text';
import { CLASSIC_SIDE, DENSITY, type ClassicGame } from './classic';
import { SIDE, type Setup } from './deal';
import { fieldOf } from './field';
import type { Game } from './game';
import { mergedRecords, trimmedHistory, type SizeRecords } from './records';

/** Hidden, open and flagged, in the order of their marks. */
const MARKS = '?o!';

function grid(row: RegExp, largestSide: number) {
  return v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(largestSide), v.regex(row))),
    v.minLength(1),
    v.maxLength(largestSide),
    v.check((rows) => rows.every((each) => each.length === rows[0].length)),
  );
}

export const classicFormat = defineFormat<ClassicGame>({
  name: 'mines-classic',
  schema: v.pipe(
    v.object({
      mines: grid(/^[*.]+$/, CLASSIC_SIDE.max),
      marks: grid(/^[?o!]+$/, CLASSIC_SIDE.max),
      steps: count,
    }),
    v.check(
      ({ mines, marks }) => mines.length === marks.length && mines[0].length === marks[0].length,
    ),
    v.transform(({ mines, marks, steps }) => ({
      field: fieldOf(
        boardFromRows(mines),
        Uint8Array.from(marks.join(''), (mark) => MARKS.indexOf(mark)),
      ),
      steps,
    })),
  ),
  plain: ({ field: { board, marks }, steps }) => ({
    mines: boardRows(board),
    marks: rowsOf(board, (cell) => MARKS[marks[cell]]),
    steps,
  }),
});

/** Each slot holds the text of a save file, so one that is damaged does not spoil the others. */
export const slotsFormat = defineFormat({
  name: 'mines-slots',
  merge: union,
  schema: v.array(v.object({ name: v.string(), save: v.string() })),
});

export const classicSetupFormat = defineFormat({
  name: 'mines-classic-setup',
  schema: v.object({
    width: integerIn(CLASSIC_SIDE),
    height: integerIn(CLASSIC_SIDE),
    density: numberIn(DENSITY),
  }),
});

const cellIn = ({ width, height }: Setup, cell: number) => cell < width * height;
const KINDS = ['open', 'flag', 'chord'] as const;

// An opened board may be a single row, which cannot be dealt.
const side = integerIn({ ...SIDE, min: 1 });
const setupSchema = v.pipe(
  v.object({ width: side, height: side, mines: count, noGuess: v.boolean() }),
  v.check((setup) => setup.mines > 0 && cellIn(setup, setup.mines)),
);

export const MOST_MOVES = 50_000;

export const gameFormat = defineFormat<Game>({
  name: 'mines-game',
  schema: v.pipe(
    v.object({
      setup: setupSchema,
      mines: v.optional(v.string()),
      start: v.optional(count),
      moves: v.pipe(
        v.array(v.tuple([integerIn({ min: 0, max: KINDS.length - 1 }), count, count])),
        v.maxLength(MOST_MOVES),
      ),
      done: count,
      time: count,
      clicks: count,
      helped: v.boolean(),
    }),
    v.transform(({ mines, moves, ...rest }): Game => ({
      ...rest,
      board:
        mines === undefined
          ? undefined
          : makeBoard(rest.setup, unpackBits(mines, rest.setup.width * rest.setup.height)),
      moves: moves.map(([kind, cell, time]) => ({ kind: KINDS[kind], cell, time })),
    })),
    v.check(({ setup, board, moves }) =>
      board ? board.mineCount === setup.mines : moves.length === 0,
    ),
    v.check(
      ({ setup, moves, done, start = 0 }) =>
        done <= moves.length &&
        cellIn(setup, start) &&
        moves.every(({ cell }) => cellIn(setup, cell)),
    ),
  ),
  plain: ({ board, moves, ...rest }) => ({
    ...rest,
    mines: board && packBits(board.mines),
    moves: moves.map(({ kind, cell, time }) => [KINDS.indexOf(kind), cell, time]),
  }),
});

export const setupFormat = defineFormat({
  name: 'mines-setup',
  schema: v.object({
    width: integerIn(SIDE),
    height: integerIn(SIDE),
    mines: count,
    noGuess: v.boolean(),
    custom: v.boolean(),
    typing: v.boolean(),
  }),
});

const finished = v.object({
  size: v.string(),
  won: v.boolean(),
  date: count,
  time: count,
  bbbv: count,
  clicks: count,
  save: v.string(),
});

export const recordsFormat = defineFormat<Partial<Record<string, SizeRecords>>>({
  name: 'mines-records',
  merge: byKey(mergedRecords),
  schema: v.record(
    v.string(),
    v.object({
      played: count,
      won: count,
      fastest: v.array(finished),
      bestRate: v.number(),
      bestEfficiency: count,
      highestBbbv: count,
    }),
  ),
});

export const historyFormat = defineFormat({
  name: 'mines-history',
  merge: (mine, theirs) => trimmedHistory(union(mine, theirs)),
  schema: v.array(finished),
});
