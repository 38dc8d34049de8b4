import { say } from '../../../core/language/phrase';
import { Refusal } from '../../../core/refusal';
import { safeStartOf } from './board/bbbv';
import { makeBoard, type Board, type Cell } from './board/board';
import type { Setup } from './dealing/deal';
import { fieldOf, play, type Field, type Move } from './board/field';
import type { Grade } from './dealing/grades';

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

export const LEVEL_NAMES = ['beginner', 'intermediate', 'expert'] as const;

export const levelOf = ({ width, height, mines }: Setup) =>
  LEVEL_NAMES.find((name) => {
    const level = LEVELS[name];
    return level.width === width && level.height === height && level.mines === mines;
  });

export const MOST_MOVES = 50_000;

export interface TimedMove extends Move {
  time: number;
}

export interface Game {
  setup: Setup;
  /** Dealt at the first click. */
  board?: Board;
  /** A safe cell to begin with, on a board that was dealt before the first click. */
  start?: Cell;
  moves: TimedMove[];
  /** How many of the moves stand. The rest were undone, and can be redone. */
  done: number;
  /** Milliseconds played. */
  time: number;
  /** Wasted clicks count too. */
  clicks: number;
}

export const newGame = (setup: Setup): Game => ({
  setup,
  moves: [],
  done: 0,
  time: 0,
  clicks: 0,
});

export function gameOn(board: Board, start: Cell, noGuess: boolean, logic?: Grade): Game {
  const { width, height, mineCount: mines } = board;
  return { ...newGame({ width, height, mines, noGuess, logic }), board, start };
}

/** Fields are remembered by the move that led to them, at every so many moves and for the latest few. */
const CHECKPOINT = 32;
const checkpoints = new WeakMap<TimedMove, Field>();
const untouched = new WeakMap<object, Field>();
let latest: { move: TimedMove; field: Field }[] = [];

function firstField({ board, setup }: Game): Field {
  const field =
    untouched.get(board ?? setup) ??
    fieldOf(board ?? makeBoard(setup, new Uint8Array(setup.width * setup.height)));
  untouched.set(board ?? setup, field);
  return field;
}

export function fieldAfter(game: Game, count = game.done): Field {
  const { moves } = game;
  const known = (index: number) =>
    latest.find(({ move }) => move === moves[index])?.field ?? checkpoints.get(moves[index]);
  let from = count;
  while (from > 0 && !known(from - 1)) from--;
  let field = (from > 0 ? known(from - 1) : undefined) ?? firstField(game);
  for (let index = from; index < count; index++) {
    field = play(field, moves[index]);
    if (index % CHECKPOINT === 0) checkpoints.set(moves[index], field);
  }
  if (from < count) latest = [{ move: moves[count - 1], field }, ...latest.slice(0, 3)];
  return field;
}

export function withMove(game: Game, { kind, cell }: Move): Game {
  const before = fieldAfter(game);
  if (before.phase !== 'playing') return game;
  const clicked = { ...game, clicks: game.clicks + 1 };
  if (play(before, { kind, cell }) === before) return clicked;
  if (game.done >= MOST_MOVES) throw new Refusal(say('mines.outOfMoves', { limit: MOST_MOVES }));
  return {
    ...clicked,
    moves: [...game.moves.slice(0, game.done), { kind, cell, time: game.time }],
    done: game.done + 1,
  };
}

export const undone = (game: Game) =>
  game.done > 0 ? { ...game, done: game.done - 1 } : undefined;

export const redone = (game: Game) =>
  game.done < game.moves.length ? { ...game, done: game.done + 1 } : undefined;

/** The same board, from the same first cell. */
export function fromTheStart({ board, start, moves, setup }: Game): Game | undefined {
  const first = start ?? moves.find(({ kind }) => kind === 'open')?.cell;
  return board && gameOn(board, first ?? safeStartOf(board), setup.noGuess, setup.logic);
}

export const movesBy = ({ moves, done }: Game, time: number) =>
  Math.min(
    done,
    moves.reduce((made, move, index) => (move.time <= time ? index + 1 : made), 0),
  );
