import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { defineFormat, unchanged } from '../../../storage/format';
import { count, integerIn, limit, listOfAtMost, numberIn, requireFit } from '../../../core/limits';
import {
  byKey,
  holdsAll,
  rebaseByKey,
  rebaseCounts,
  union,
  unionOfNamed,
  withOwnNames,
} from '../../../storage/merge';
import { say } from '../../../core/language/phrase';
import { starsFormat } from '../../../storage/stars';
import { makeBoard, rowsOf } from './board/board';
import { boardFromRows, boardRows } from './files/board-text';
import { CLASSIC_SIDE, DENSITY, type ClassicGame } from './classic/classic';
import { SIDE, type Setup } from './dealing/deal';
import { fieldOf, MOVE_KINDS as KINDS } from './board/field';
import { MOST_MOVES, type Game } from './game';
import { GRADES } from './dealing/grades';
import { positionFromRows, positionRows, type Position } from './board/position';
import { mergedRecords, trimmedHistory, type SizeRecords } from './records/records';
import { unnamedTally } from './records/tallies';

/** Hidden, open and flagged, in the order of their marks. */
const MARKS = '?o!';

const kind = integerIn({ min: 0, max: KINDS.length - 1 });

function grid(row: RegExp, largestSide: number) {
  return v.pipe(
    v.array(v.pipe(v.string(), v.regex(row))),
    v.minLength(1),
    v.check((rows) => rows.every((each) => each.length === rows[0].length)),
    limit((rows) => requireFit({ width: rows[0].length, height: rows.length }, largestSide)),
  );
}

export const classicFormat = defineFormat<ClassicGame>({
  name: 'mines-classic',
  upgrades: [unchanged],
  schema: v.pipe(
    v.object({
      mines: grid(/^[*.]+$/, CLASSIC_SIDE.max),
      marks: grid(/^[?o!]+$/, CLASSIC_SIDE.max),
      steps: count,
      played: v.optional(v.array(v.pipe(v.array(v.tuple([kind, count])), v.minLength(1)))),
    }),
    v.check(({ mines, played = [] }) =>
      played.flat().every(([, cell]) => cell < mines.length * mines[0].length),
    ),
    v.check(
      ({ mines, marks }) => mines.length === marks.length && mines[0].length === marks[0].length,
    ),
    v.transform(({ mines, marks, steps, played }) => ({
      field: fieldOf(
        boardFromRows(mines),
        Uint8Array.from(marks.join(''), (mark) => MARKS.indexOf(mark)),
      ),
      steps,
      played: played?.map((moves) => moves.map(([index, cell]) => ({ kind: KINDS[index], cell }))),
    })),
  ),
  plain: ({ field: { board, marks }, steps, played }) => ({
    mines: boardRows(board),
    marks: rowsOf(board, (cell) => MARKS[marks[cell]]),
    steps,
    played: played?.map((moves) => moves.map((move) => [KINDS.indexOf(move.kind), move.cell])),
  }),
});

export const LONGEST_NAME = 40;

/** Each slot holds the text of a save file, so one that is damaged does not spoil the others. */
export const slotsFormat = defineFormat({
  name: 'mines-slots',
  merge: (mine, theirs) => unionOfNamed(mine, theirs, LONGEST_NAME),
  schema: v.pipe(
    v.array(v.object({ name: v.string(), save: v.string() })),
    // Earlier releases could merge two saves under one name.
    v.transform((slots) => withOwnNames([], slots, LONGEST_NAME)),
  ),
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

const logic = v.optional(v.picklist(GRADES));

// An opened board may be a single row, which cannot be dealt.
const side = v.pipe(count, v.minValue(1));
const setupSchema = v.pipe(
  v.object({ width: side, height: side, mines: count, noGuess: v.boolean(), logic }),
  limit((setup) => requireFit(setup, SIDE.max)),
  v.check((setup) => setup.mines > 0 && cellIn(setup, setup.mines)),
);

export const gameFormat = defineFormat<Game>({
  name: 'mines-game',
  // Version 1 held `helped`, which is now the attempt's. Version 2 had no grades, and fewer kinds of move.
  upgrades: [unchanged, unchanged],
  schema: v.pipe(
    v.object({
      setup: setupSchema,
      mines: v.optional(v.string()),
      start: v.optional(count),
      moves: listOfAtMost(MOST_MOVES, say('mines.moves'), v.tuple([kind, count, count])),
      done: count,
      time: count,
      clicks: count,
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
  upgrades: [(data) => ({ ...(data as object), showsNotation: true }), unchanged],
  schema: v.object({
    width: integerIn(SIDE),
    height: integerIn(SIDE),
    mines: count,
    noGuess: v.boolean(),
    logic,
    typing: v.boolean(),
    /** Coordinates, the command field and 3BV. Until the first move it is not settled. */
    showsNotation: v.optional(v.boolean()),
  }),
});

export const HOLD_TIME = { min: 150, max: 800 };

export const controlsFormat = defineFormat({
  name: 'mines-controls',
  schema: v.object({
    hasQuestionMarks: v.boolean(),
    numberFlags: v.boolean(),
    tapFlags: v.boolean(),
    holdTime: integerIn(HOLD_TIME),
  }),
});

export const positionSchema = v.pipe(
  v.object({ rows: grid(/^[0-8HF]+$/, SIDE.max), mines: count }),
  v.check(({ rows, mines }) => mines <= rows.length * rows[0].length),
  v.transform(({ rows, mines }) => positionFromRows(rows, mines)),
);

export const plainPosition = (position: Position) => ({
  rows: positionRows(position),
  mines: position.mineCount,
});

export const positionFormat = defineFormat({
  name: 'mines-position',
  schema: positionSchema,
  plain: plainPosition,
});

export const lessonsFormat = starsFormat('mines-lessons', 'slips');

/** By lesson: the most drills in a row without a slip or a hint. */
export const drillsFormat = defineFormat<Partial<Record<string, number>>>({
  name: 'mines-drills',
  schema: v.record(v.string(), count),
  merge: byKey(Math.max),
});

export const schoolOfferedFormat = defineFormat({
  name: 'mines-school-offered',
  schema: v.boolean(),
  merge: (mine, theirs) => mine || theirs,
});

const finished = v.object({
  size: v.string(),
  won: v.boolean(),
  date: count,
  time: count,
  bbbv: count,
  clicks: count,
  save: v.string(),
  isHelped: v.optional(v.boolean()),
});

const tally = v.object({ played: count, won: count });

/** Version 1 had one count for all devices. */
const withTallies = v.record(
  v.string(),
  v.pipe(
    v.looseObject({ ...tally.entries, fastest: v.array(finished) }),
    v.transform(({ played, won, ...rest }) => ({
      ...rest,
      tallies: unnamedTally(
        { played, won },
        rest.fastest.map(({ date }) => date),
      ),
    })),
  ),
);

export const recordsFormat = defineFormat<Partial<Record<string, SizeRecords>>>({
  name: 'mines-records',
  merge: byKey(mergedRecords),
  rebase: rebaseByKey((base, mine, stored) => ({
    ...mergedRecords(mine, stored),
    tallies: rebaseCounts(base?.tallies ?? {}, mine.tallies, stored.tallies),
  })),
  // Version 2 kept no recent wins.
  upgrades: [(data) => v.parse(withTallies, data), unchanged],
  schema: v.record(
    v.string(),
    v.object({
      tallies: v.record(v.string(), tally),
      fastest: v.array(finished),
      recent: v.optional(v.array(v.object({ date: count, time: count })), () => []),
      bestRate: v.number(),
      bestEfficiency: count,
      highestBbbv: count,
    }),
  ),
});

export const historyFormat = defineFormat({
  name: 'mines-history',
  merge: (mine, theirs) => trimmedHistory(union(mine, theirs)),
  keepsAll: holdsAll,
  upgrades: [unchanged],
  schema: v.array(finished),
});
