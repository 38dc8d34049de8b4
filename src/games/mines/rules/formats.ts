import * as v from 'valibot';
import { defineFormat } from '../../../core/format';
import { count, integerIn, numberIn } from '../../../core/limits';
import { rowsOf } from './board';
import { boardFromRows, boardRows } from './board-text';
import { CLASSIC_SIDE, DENSITY, type ClassicGame } from './classic';
import { fieldOf } from './field';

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
