import { distance } from '../../../../core/geometry';
import type { Cell } from '../board/board';
import { cellsMarked, FLAGGED, OPEN, type Field } from '../board/field';
import { viewOf } from '../board/view';
import { oddsOf } from '../solver/odds';
import { hintFor } from './hint';

export const hintOn = (field: Field) => hintFor(viewOf(field), cellsMarked(field, FLAGGED));

/**
 * A safe cell that could have been opened instead of `fatal`. It is the nearest of those that were most likely to be
 * safe.
 */
export function safeInstead(before: Field, fatal: Cell): { cell: Cell; proven: boolean } {
  const { board, marks } = before;
  const { chances } = oddsOf(viewOf(before));
  const place = (cell: Cell) => ({ x: cell % board.width, y: Math.floor(cell / board.width) });
  const away = (cell: Cell) => distance(place(cell), place(fatal));
  const safe = [...marks.keys()].filter((cell) => marks[cell] !== OPEN && !board.mines[cell]);
  const cell = safe.reduce((best, other) =>
    (chances[other] - chances[best] || away(other) - away(best)) < 0 ? other : best,
  );
  return { cell, proven: chances[cell] === 0 };
}
