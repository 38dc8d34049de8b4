import { neighbourTable, type Board, type Cell } from './board';

/** The cells of each opening: an area with no mine beside it, and the numbers around it. One click opens them all. */
export function openingsOf(board: Board): Cell[][] {
  const neighbours = neighbourTable(board);
  const isBlank = (cell: Cell) => board.counts[cell] === 0 && !board.mines[cell];
  const seen = new Uint8Array(board.mines.length);
  const openings: Cell[][] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !isBlank(first)) continue;
    const opening = [first];
    seen[first] = 1;
    for (const cell of opening) {
      if (!isBlank(cell)) continue;
      for (const other of neighbours[cell]) {
        if (!seen[other]) opening.push(other);
        seen[other] = 1;
      }
    }
    openings.push(opening);
  }
  return openings;
}

/** 3BV: the fewest clicks that clear a board without chords. */
export function bbbvOf(board: Board): number {
  return openingsOf(board).reduce(
    (clicks, opening) => clicks + 1 - opening.length,
    board.mines.length - board.mineCount,
  );
}

/** A safe first cell for a board that is already dealt. It is in the largest opening, if there is one. */
export function safeStartOf(board: Board): Cell {
  return (
    openingsOf(board)
      .sort((a, b) => b.length - a.length)
      .at(0)?.[0] ?? board.mines.indexOf(0)
  );
}
