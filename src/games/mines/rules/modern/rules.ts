// The rules of the timed game.
import type { Game, SavedGame } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { safeStartOf } from '../board/bbbv';
import { makeBoard, type Board, type Cell } from '../board/board';
import {
  clearedFraction,
  copyField,
  fieldOf,
  MOVE_KINDS,
  outcomeOf,
  playInPlace,
  type Field,
  type Move,
} from '../board/field';
import { moveSchemaOf } from '../board/schemas';
import type { BoardSpec, Grade } from '../dealing/spec';

export const MOST_MOVES = 50_000;

export interface ModernSetup {
  spec: BoardSpec;
  /** It is undefined until the first click, because the mines are laid around the first cell. */
  board?: Board;
  /** A safe cell to begin with, on a board that was dealt before the first click. */
  start?: Cell;
  /** Clicks that the log does not hold: those that changed nothing, and undone moves that were played over. */
  unloggedClicks: number;
}

export interface ModernState extends Field {
  isDealt: boolean;
}

export type ModernLog = SavedGame<ModernSetup, ModernState, Move>;
export type ModernGame = Game<ModernSetup, ModernState, Move>;

export const undealtSetup = (spec: BoardSpec): ModernSetup => ({ spec, unloggedClicks: 0 });

export function dealtSetup(
  board: Board,
  start: Cell,
  noGuess: boolean,
  logic?: Grade,
): ModernSetup {
  const { width, height, mineCount: mines } = board;
  return { spec: { width, height, mines, noGuess, logic }, board, start, unloggedClicks: 0 };
}

/** The same board, from the same first cell. If that cell is a mine, a safe one takes its place. */
export function sameBoardSetup({ setup, moves, undone = [] }: ModernLog): ModernSetup {
  const { spec, board } = setup;
  if (!board) return setup;
  const first =
    setup.start ?? [...moves, ...undone].find(({ move }) => move.kind === 'open')?.move.cell;
  const start = first === undefined || board.mines[first] ? safeStartOf(board) : first;
  return dealtSetup(board, start, spec.noGuess, spec.logic);
}

/** Every click counts against efficiency, also one that changed nothing or was undone. */
export const clicksIn = ({ setup, moves, undone = [] }: ModernLog) =>
  setup.unloggedClicks + moves.length + undone.length;

/** Splits a series of clicks into the moves that change the field and the count of those that do not. */
export function sortClicks(field: Field, clicks: Move[]): { moves: Move[]; idleClicks: number } {
  const copy = copyField(field);
  const moves: Move[] = [];
  let idleClicks = 0;
  for (const click of clicks) {
    if (copy.phase !== 'playing') break;
    if (playInPlace(copy, click)) moves.push(click);
    else idleClicks++;
  }
  return { moves, idleClicks };
}

/** What is shown before the deal. It has the count of mines, but no mine has a place yet. */
const blankBoard = (spec: BoardSpec): Board => ({
  ...makeBoard(spec, new Uint8Array(spec.width * spec.height)),
  mineCount: spec.mines,
});

export const modernRules: Rules<ModernSetup, ModernState, Move> = {
  start: ({ spec, board }) => ({
    ...fieldOf(board ?? blankBoard(spec)),
    isDealt: board !== undefined,
  }),
  /** A click that changes nothing is legal. The mode leaves it out of the log only to keep links short. */
  apply(state, move) {
    if (!state.isDealt || move.cell >= state.marks.length) return ILLEGAL_MOVE;
    playInPlace(state, move);
    return state;
  },
  copy: copyField,
  outcome: outcomeOf,
  progress: clearedFraction,
  setupForRetry: sameBoardSetup,
  moveSchema: moveSchemaOf(MOVE_KINDS),
  mostMoves: MOST_MOVES,
};
