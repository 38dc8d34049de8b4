import { withItem } from '../../../../core/lists';
import { neighbourTable, type Board, type Cell } from './board';

export const HIDDEN = 0;
export const OPEN = 1;
export const FLAGGED = 2;

/** A board as it is being played. */
export interface Field {
  board: Board;
  marks: Uint8Array;
  phase: 'playing' | 'won' | 'lost';
  /** Where the player has put a question mark. It is only a note: the cell counts as closed. */
  doubts?: readonly Cell[];
}

/** In the order in which saves number them. */
export const MOVE_KINDS = ['open', 'flag', 'chord', 'doubt', 'surround'] as const;

export interface Move {
  kind: (typeof MOVE_KINDS)[number];
  cell: Cell;
}

export function fieldOf(
  board: Board,
  marks: Uint8Array = new Uint8Array(board.mines.length),
): Field {
  if (marks.some((mark, cell) => mark === OPEN && board.mines[cell]))
    return { board, marks, phase: 'lost' };
  const cleared = marks.every((mark, cell) => mark === OPEN || board.mines[cell]);
  return { board, marks, phase: cleared ? 'won' : 'playing' };
}

export const cellsMarked = ({ marks }: Field, wanted: number): Cell[] =>
  [...marks.keys()].filter((cell) => marks[cell] === wanted);

export const isDoubted = ({ marks, doubts }: Field, cell: Cell) =>
  marks[cell] === HIDDEN && doubts?.includes(cell) === true;

export const countMarks = ({ marks }: Field, wanted: number) =>
  marks.reduce((sum, mark) => sum + Number(mark === wanted), 0);

/** The mine that was opened, in a lost game. */
export const fatalCell = ({ marks, board }: Field) =>
  marks.findIndex((mark, cell) => mark === OPEN && board.mines[cell] === 1);

export const minesLeft = (field: Field) =>
  field.phase === 'won' ? 0 : field.board.mineCount - countMarks(field, FLAGGED);

/** Flagged cells stop the flood, so a wrong flag stays where the player put it. */
function open(field: Field, cells: readonly Cell[]): Field {
  const { board } = field;
  const pending = cells.filter((cell) => field.marks[cell] === HIDDEN);
  if (pending.length === 0) return field;
  const neighbours = neighbourTable(board);
  const marks = field.marks.slice();
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (marks[cell] !== HIDDEN) continue;
    marks[cell] = OPEN;
    if (board.counts[cell] === 0 && !board.mines[cell]) pending.push(...neighbours[cell]);
  }
  return { ...field, ...fieldOf(board, marks) };
}

function flag(field: Field, cell: Cell): Field {
  if (field.marks[cell] === OPEN) return field;
  return {
    ...field,
    marks: withItem(field.marks, cell, field.marks[cell] === FLAGGED ? HIDDEN : FLAGGED),
    doubts: field.doubts?.filter((other) => other !== cell),
  };
}

/** Turns a flag into a question mark, or takes that away. */
function doubt(field: Field, cell: Cell): Field {
  if (field.marks[cell] === OPEN) return field;
  const others = field.doubts?.filter((other) => other !== cell) ?? [];
  return {
    ...field,
    marks: withItem(field.marks, cell, HIDDEN),
    doubts: isDoubted(field, cell) ? others : [...others, cell],
  };
}

/** Flags a number's closed neighbours, where they must all be mines. */
function surround(field: Field, cell: Cell): Field {
  const { board, marks } = field;
  const closed = neighbourTable(board)[cell].filter((other) => marks[other] !== OPEN);
  if (marks[cell] !== OPEN || closed.length !== board.counts[cell]) return field;
  return closed.filter((other) => marks[other] === HIDDEN).reduce(flag, field);
}

/** Opens the rest of a number's neighbours once it has as many flags as mines. */
function chord(field: Field, cell: Cell): Field {
  const around = neighbourTable(field.board)[cell];
  const flags = around.filter((other) => field.marks[other] === FLAGGED).length;
  return field.marks[cell] === OPEN && flags === field.board.counts[cell]
    ? open(field, around)
    : field;
}

/** A move that changes nothing returns the very same field. */
export function play(field: Field, { kind, cell }: Move): Field {
  if (field.phase !== 'playing') return field;
  if (kind === 'open') return open(field, [cell]);
  return { flag, chord, doubt, surround }[kind](field, cell);
}
