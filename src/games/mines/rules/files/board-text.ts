import { MEGABYTE, type Size } from '../../../../core/limits';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';

import { makeBoard, rowsOf, type Board } from '../board/board';

export const LARGEST_FILE = MEGABYTE;

export const boardRows = (board: Board) => rowsOf(board, (cell) => (board.mines[cell] ? '*' : '.'));

export function requireFit({ width, height }: Size, largestSide: number): void {
  if (width <= largestSide && height <= largestSide) return;
  throw new Refusal(say('mines.boardTooLarge', { width, height, limit: largestSide }));
}

export function requireMixed(board: Board): Board {
  if (board.mineCount === 0 || board.mineCount === board.mines.length)
    throw new Refusal(say('mines.needsBoth'));
  return board;
}

export function boardFromRows(rows: string[], mine = '*'): Board {
  const mines = Uint8Array.from(rows.join(''), (symbol) => Number(symbol === mine));
  return requireMixed(makeBoard({ width: rows.at(0)?.length ?? 0, height: rows.length }, mines));
}
