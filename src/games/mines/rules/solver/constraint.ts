import type { Cell } from '../board/board';

/** Exactly `mines` of these cells are mines. The constraint from the total count of mines has no `number`. */
export interface Constraint {
  number?: Cell;
  cells: Cell[];
  mines: number;
}

export const outside = (cells: Cell[], others: Cell[]) =>
  cells.filter((cell) => !others.includes(cell));
