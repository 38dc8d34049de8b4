import { openingsOf, safeStartOf } from '../board/bbbv';
import type { Board, Cell } from '../board/board';
import { Knowledge, SAFE } from '../solver/knowledge';
import { isAsGoodAsCleared, playByLogic } from './logic-player';

const START_WORK = 100_000_000;

export interface Start {
  cell: Cell;
  needsNoGuess: boolean;
}

/**
 * Chooses the first cell for a board from a file. Unless one is `given`, it looks for a cell from which logic alone
 * clears the board, and tries the largest openings first.
 */
export function startOn(board: Board, given?: Cell): Start {
  const openings = openingsOf(board).sort((a, b) => b.length - a.length);
  const safe = [...board.mines.keys()].filter((cell) => !board.mines[cell]);
  const knowledge = new Knowledge(board);
  const budget = { work: START_WORK };
  // A cell that was opened from an earlier start cannot lead further than that start did, so it is skipped.
  const reached = new Uint8Array(board.mines.length);
  for (const cell of given === undefined
    ? [...openings.map(([first]) => first), ...safe]
    : [given]) {
    if (reached[cell] || budget.work < 0) continue;
    knowledge.reset();
    knowledge.learn(cell, SAFE, board.counts);
    playByLogic(knowledge, board, budget);
    if (isAsGoodAsCleared(knowledge, board)) return { cell, needsNoGuess: true };
    knowledge.states.forEach((state, other) => (reached[other] |= Number(state === SAFE)));
  }
  return { cell: given ?? safeStartOf(board), needsNoGuess: false };
}
