// The parts that the rules and formats of several modes share.
import * as v from 'valibot';
import { count, integerIn, limit, requireFit } from '../../../../core/limits';
import { LARGEST_SIDE } from './board';
import { MOVE_KINDS, type Move } from './field';
import { positionFromRows, positionRows, type Position } from './position';

export const moveSchemaOf = (kinds: readonly Move['kind'][]) =>
  v.object({ kind: v.picklist(kinds), cell: count });

export const storedKind = integerIn({ min: 0, max: MOVE_KINDS.length - 1 });

/** A move is stored as the index of its kind, followed by its cell. */
export const storedMove = v.pipe(
  v.tuple([storedKind, count]),
  v.transform(([kind, cell]): Move => ({ kind: MOVE_KINDS[kind], cell })),
);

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
