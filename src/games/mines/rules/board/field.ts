import { neighbourTable, type Board, type Cell } from './board';

export const HIDDEN = 0;
export const OPEN = 1;
export const FLAGGED = 2;

/** A board as it is being played. */
export interface Field {
  board: Board;
  /** `HIDDEN`, `OPEN` or `FLAGGED` for each cell. */
  marks: Uint8Array;
  /** The hidden cells that have a question mark. It is only a note, and changes nothing in the rules. */
  questionMarks: Set<Cell>;
  /** The safe cells that are not open yet. They are counted so that no move has to look at the whole board. */
  safeLeft: number;
  phase: 'playing' | 'won' | 'lost';
}

/**
 * Saves store a kind as its index in this list, so the order must not change.
 * - `chord` opens the hidden neighbours of a number that has as many flags as mines around it.
 * - `question` puts a question mark on a cell, in place of any flag, or takes the question mark off.
 * - `flagAround` flags the hidden neighbours of a number when they must all be mines.
 */
export const MOVE_KINDS = ['open', 'flag', 'chord', 'question', 'flagAround'] as const;

export interface Move {
  kind: (typeof MOVE_KINDS)[number];
  cell: Cell;
}

export function fieldOf(
  board: Board,
  marks: Uint8Array = new Uint8Array(board.mines.length),
): Field {
  const isLost = marks.some((mark, cell) => mark === OPEN && board.mines[cell]);
  const safeLeft = marks.filter((mark, cell) => mark !== OPEN && !board.mines[cell]).length;
  const phase = isLost ? 'lost' : safeLeft === 0 ? 'won' : 'playing';
  return { board, marks, questionMarks: new Set(), safeLeft, phase };
}

export function copyField<F extends Field>(field: F): F {
  return { ...field, marks: field.marks.slice(), questionMarks: new Set(field.questionMarks) };
}

export const outcomeOf = ({ phase }: Field) => (phase === 'playing' ? undefined : phase);

/** The fraction of the safe cells that is open. Before the deal every cell counts as safe, and the result is 0. */
export const clearedFraction = ({ board, marks, safeLeft }: Field) => {
  const safe = marks.length - board.mineCount;
  return Math.max(0, safe - safeLeft) / safe;
};

export const cellsMarked = ({ marks }: Field, wanted: number): Cell[] =>
  [...marks.keys()].filter((cell) => marks[cell] === wanted);

export const countMarks = ({ marks }: Field, wanted: number) =>
  marks.reduce((sum, mark) => sum + Number(mark === wanted), 0);

/** The mine that was opened, in a lost game. */
export const fatalCell = ({ marks, board }: Field) =>
  marks.findIndex((mark, cell) => mark === OPEN && board.mines[cell] === 1);

export const minesLeft = (field: Field) =>
  field.phase === 'won' ? 0 : field.board.mineCount - countMarks(field, FLAGGED);

/** The cells that a move acts on, not counting a flood. The list is empty if the move would change nothing. */
export function targetsOf({ board, marks, phase }: Field, { kind, cell }: Move): Cell[] {
  if (phase !== 'playing') return [];
  if (kind === 'open') return marks[cell] === HIDDEN ? [cell] : [];
  if (kind === 'flag' || kind === 'question') return marks[cell] === OPEN ? [] : [cell];
  if (marks[cell] !== OPEN) return [];
  const around = neighbourTable(board)[cell];
  const hidden = around.filter((other) => marks[other] === HIDDEN);
  const flags = around.filter((other) => marks[other] === FLAGGED).length;
  const assumedMines = kind === 'chord' ? flags : flags + hidden.length;
  return assumedMines === board.counts[cell] ? hidden : [];
}

/** A cell with no mine beside it opens its neighbours too. Flags stop this flood, so that a wrong flag stays. */
function open(field: Field, cells: Cell[]): void {
  const { board, marks } = field;
  const neighbours = neighbourTable(board);
  const pending = [...cells];
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (marks[cell] !== HIDDEN) continue;
    marks[cell] = OPEN;
    field.questionMarks.delete(cell);
    if (board.mines[cell]) field.phase = 'lost';
    else {
      field.safeLeft--;
      if (board.counts[cell] === 0) pending.push(...neighbours[cell]);
    }
  }
  if (field.phase === 'playing' && field.safeLeft === 0) field.phase = 'won';
}

function toggleFlag({ marks, questionMarks }: Field, cell: Cell): void {
  marks[cell] = marks[cell] === FLAGGED ? HIDDEN : FLAGGED;
  questionMarks.delete(cell);
}

function toggleQuestionMark({ marks, questionMarks }: Field, cell: Cell): void {
  marks[cell] = HIDDEN;
  if (!questionMarks.delete(cell)) questionMarks.add(cell);
}

/** Makes a move in place, and returns whether it changed anything. */
export function playInPlace(field: Field, move: Move): boolean {
  const cells = targetsOf(field, move);
  if (move.kind === 'open' || move.kind === 'chord') open(field, cells);
  else
    for (const cell of cells)
      (move.kind === 'question' ? toggleQuestionMark : toggleFlag)(field, cell);
  return cells.length > 0;
}

/** Makes a move on a copy of the field. If the move changes nothing, it returns the field that it was given. */
export function play(field: Field, move: Move): Field {
  const copy = copyField(field);
  return playInPlace(copy, move) ? copy : field;
}

export function fieldAfter(board: Board, moves: Move[]): Field {
  const field = fieldOf(board);
  for (const move of moves) playInPlace(field, move);
  return field;
}
