import type { Size } from '../../../../core/limits';
import { rowsOf, type Cell } from './board';
import { cellsMarked, fieldOf, FLAGGED, HIDDEN, OPEN, type Field } from './field';
import { NO_CLUE, viewOf, type BoardView } from './view';

/** What a player sees of a game: the numbers and the flags, but not the mines. */
export interface Position extends BoardView {
  flags: Cell[];
}

/** In a row of text, an open cell is its number. These are the symbols for the other cells. */
export const CLOSED = 'H';
export const FLAG = 'F';

export const positionOf = (field: Field): Position => ({
  ...viewOf(field),
  flags: cellsMarked(field, FLAGGED),
});

/** A field that looks like the position, for drawing it and reading it out. Its board has no mines. */
export function fieldShowing({ width, height, mineCount, clues, flags }: Position): Field {
  const marks = Uint8Array.from(clues, (clue) => (clue === NO_CLUE ? HIDDEN : OPEN));
  for (const cell of flags) marks[cell] = FLAGGED;
  const mines = new Uint8Array(clues.length);
  const counts = Uint8Array.from(clues);
  return { ...fieldOf({ width, height, mineCount, mines, counts }, marks), phase: 'playing' };
}

export function positionRows(position: Position): string[] {
  const flags = new Set(position.flags);
  const symbolOf = (cell: Cell) =>
    position.clues[cell] !== NO_CLUE
      ? String(position.clues[cell])
      : flags.has(cell)
        ? FLAG
        : CLOSED;
  return rowsOf(position, symbolOf);
}

export function positionFromRows(rows: string[], mineCount: number): Position {
  const symbols = Array.from(rows.join(''));
  return {
    width: rows[0].length,
    height: rows.length,
    mineCount,
    clues: Int8Array.from(symbols, (symbol) =>
      [CLOSED, FLAG].includes(symbol) ? NO_CLUE : Number(symbol),
    ),
    flags: [...symbols.keys()].filter((cell) => symbols[cell] === FLAG),
  };
}

export const closedPosition = ({ width, height }: Size, mineCount: number) =>
  positionFromRows(new Array<string>(height).fill(CLOSED.repeat(width)), mineCount);

/** Sets one cell. If the cell already has that symbol, it returns the position that it was given. */
export function withSymbol(position: Position, cell: Cell, symbol: string): Position {
  const clue = [CLOSED, FLAG].includes(symbol) ? NO_CLUE : Number(symbol);
  const others = position.flags.filter((other) => other !== cell);
  const flags = symbol === FLAG ? [...others, cell].sort((a, b) => a - b) : others;
  if (clue === position.clues[cell] && flags.length === position.flags.length) return position;
  const clues = position.clues.slice();
  clues[cell] = clue;
  return { ...position, clues, flags };
}
