import type { Size } from '../../../../core/limits';
import { OPEN, type Field } from './field';

/** The clue of a cell that is not open. */
export const NO_CLUE = -1;

/** All that a player can see of a board, except the flags. */
export interface BoardView extends Size {
  mineCount: number;
  clues: Int8Array;
}

export function viewOf({ board, marks }: Field): BoardView {
  const { width, height, mineCount, counts, mines } = board;
  return {
    width,
    height,
    mineCount,
    clues: Int8Array.from(marks, (mark, cell) =>
      mark === OPEN && !mines[cell] ? counts[cell] : NO_CLUE,
    ),
  };
}
