import { say } from '../../../../core/language/phrase';
import { MEGABYTE, requireAtMost, type Size } from '../../../../core/limits';
import { Refusal } from '../../../../core/refusal';
import { withoutSeparators } from '../../../../core/text/grid-text';
import { numberedLines, type Line } from '../../../../core/text/text';
import { makeBoard, rowsOf, type Board } from '../board/board';

export const LARGEST_FILE = MEGABYTE;

/** A terminal's transcript draws the board again for every step, so it has many more lines than one board. */
const MOST_LINES = 20_000;

/** The lines that hold more than separators. A text with too many is refused before any of them is parsed. */
export function filledLinesOf(text: string): Line[] {
  let count = 0;
  const lines = numberedLines(text, (line) => line.trim() !== '' && ++count <= MOST_LINES);
  requireAtMost(count, MOST_LINES, say('mines.lines'));
  return lines.filter((line) => withoutSeparators(line.text) !== '');
}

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
