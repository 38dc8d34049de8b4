import type { Board } from '../board/board';
import type { Budget } from '../solver/budget';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../solver/knowledge';
import { isUncertain, oddsFrom } from '../solver/odds';

/** The work allowed each time that pairs get stuck. A chain that needs more would be too long for a person too. */
const CHAIN_WORK = 300_000;

export const isCleared = (knowledge: Knowledge, { mineCount }: Board) =>
  mineCount - knowledge.knownMines === knowledge.unknownCount;

/** Also true once every mine is found, because the counter of mines then shows that the other cells are safe. */
export const isAsGoodAsCleared = (knowledge: Knowledge, board: Board) =>
  knowledge.knownMines === board.mineCount || isCleared(knowledge, board);

/** Plays on as far as any logic goes. Returns how many times single numbers and pairs got stuck on the way. */
export function playByLogic(knowledge: Knowledge, board: Board, budget: Budget): number {
  for (let stops = 0; ; stops++) {
    knowledge.deduce(board.counts);
    if (isAsGoodAsCleared(knowledge, board)) return stops;
    const allowed = CHAIN_WORK + 20 * board.mines.length;
    const spent = { work: allowed };
    const { chances } = oddsFrom(knowledge, board.mineCount, spent);
    budget.work -= allowed - spent.work;
    let hasOpened = false;
    for (let cell = 0; cell < chances.length; cell++) {
      if (knowledge.states[cell] !== UNKNOWN || isUncertain(chances[cell])) continue;
      knowledge.learn(cell, chances[cell] === 0 ? SAFE : MINE, board.counts);
      hasOpened ||= chances[cell] === 0;
    }
    if (!hasOpened) return stops;
  }
}
