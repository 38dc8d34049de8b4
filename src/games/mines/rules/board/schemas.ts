// The parts that the rules and formats of several modes share.
import * as v from 'valibot';
import { count, limit, requireFit } from '../../../../core/limits';
import { LARGEST_SIDE } from './board';
import { MOVE_KINDS, type Move } from './field';
import { positionFromRows, positionRows, type Position } from './position';

export const moveSchemaOf = (kinds: readonly Move['kind'][]) =>
  v.object({ kind: v.picklist(kinds), cell: count });

/** The index of the move's kind and its cell. The timed game adds the time. */
export type StoredMove = [kind: number, cell: number, ...time: number[]];

/** A link may hold 50,000 moves, and nested schemas would take several times as long to check them. */
export const isStoredMove = (value: unknown, length = 2): value is StoredMove =>
  Array.isArray(value) &&
  value.length === length &&
  value.every((number) => Number.isSafeInteger(number) && number >= 0) &&
  value[0] < MOVE_KINDS.length;

export const moveIn = ([kind, cell]: StoredMove): Move => ({ kind: MOVE_KINDS[kind], cell });

export const plainMove = ({ kind, cell }: Move) => [MOVE_KINDS.indexOf(kind), cell];

/** Rows of equal length, with one symbol for each cell. The size is checked before the symbols. */
export function gridSchema(row: RegExp, largestSide: number) {
  return v.pipe(
    v.custom<string[]>((rows) => Array.isArray(rows) && typeof rows[0] === 'string'),
    limit((rows) => requireFit({ width: rows[0].length, height: rows.length }, largestSide)),
    v.array(v.string()),
    v.check((rows) => rows.every((each) => each.length === rows[0].length && row.test(each))),
  );
}

export const positionSchema = v.pipe(
  v.object({ rows: gridSchema(/^[0-8HF]+$/, LARGEST_SIDE), mines: count }),
  v.check(({ rows, mines }) => mines <= rows.length * rows[0].length),
  v.transform(({ rows, mines }) => positionFromRows(rows, mines)),
);

export const plainPosition = (position: Position) => ({
  rows: positionRows(position),
  mines: position.mineCount,
});
