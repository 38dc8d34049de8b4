import { clamp } from '../../../../core/geometry';
import { requireSize, type Size } from '../../../../core/limits';
import { say, type Phrase } from '../../../../core/language/phrase';
import type { Random } from '../../../../core/random';
import { excerpt, Refusal } from '../../../../core/refusal';
import { cellName, makeBoard, scatterMines, type Board, type Cell } from '../board/board';
import { requirePlayable } from './commands';
import { fatalCell, fieldOf, FLAGGED, OPEN, play, type Field, type Move } from '../board/field';

export const CLASSIC_SIDE = { min: 1, max: 26 };
export const DENSITY = { min: 0, max: 100 };

export interface ClassicGame {
  field: Field;
  steps: number;
  /** Each step's moves. A game from a release that did not keep them has none. */
  played?: Move[][];
}

export function parseDensity(text: string): number {
  const match = /^%?\s*(\d+(?:[.,]\d+)?)\s*%?$/.exec(text.trim());
  const density = Number(match?.[1].replace(',', '.'));
  if (density <= DENSITY.max) return density;
  throw new Refusal(say('mines.badDensity', { text: excerpt(text) }));
}

export function requireClassicSize(size: Size): Size {
  if (size.width * size.height === 1) throw new Refusal(say('mines.tooSmall'));
  return requireSize(size, CLASSIC_SIDE);
}

export function mineCountFor({ width, height }: Size, density: number): number {
  const cells = width * height;
  return clamp(Math.round((cells * density) / 100), 1, cells - 1);
}

export const classicOn = (board: Board): ClassicGame => ({
  field: fieldOf(board),
  steps: 0,
  played: [],
});

export function newClassic(size: Size, density: number, random: Random): ClassicGame {
  requireClassicSize(size);
  return classicOn(makeBoard(size, scatterMines(size, mineCountFor(size, density), random)));
}

/** Plays one line as one step, or refuses all of it. */
export function playStep(game: ClassicGame, moves: Move[]): ClassicGame {
  requirePlayable(game.field, moves);
  const field = moves.reduce(play, game.field);
  if (field === game.field)
    throw new Refusal(say('mines.alreadyOpen', { command: cellName(field.board, moves[0].cell) }));
  return { field, steps: game.steps + 1, played: game.played && [...game.played, moves] };
}

/** `?`, `!`, a digit, a space or `b`. A lost game shows everything. */
export function symbolAt({ board, marks, phase }: Field, cell: Cell): string {
  if (marks[cell] !== OPEN && phase !== 'lost') return marks[cell] === FLAGGED ? '!' : '?';
  if (board.mines[cell]) return 'b';
  return board.counts[cell] === 0 ? ' ' : String(board.counts[cell]);
}

export function resultOf({ field, steps }: ClassicGame): Phrase | undefined {
  if (field.phase === 'playing') return undefined;
  if (field.phase === 'won') return say('mines.won', { steps });

  return say('mines.lost', { cell: cellName(field.board, fatalCell(field)) });
}
