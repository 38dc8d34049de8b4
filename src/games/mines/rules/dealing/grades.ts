import { openingsOf, safeStartOf } from '../board/bbbv';
import type { Board, Cell } from '../board/board';
import type { Budget } from '../solver/census';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../solver/knowledge';
import { isInDoubt, oddsFrom } from '../solver/odds';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** For one stop. A longer chain is beyond a person too. */
const CHAIN_WORK = 300_000;
const START_WORK = 100_000_000;

export const isCleared = (knowledge: Knowledge, { mineCount }: Board) =>
  mineCount - knowledge.knownMines === knowledge.unknownCount;

/** Cleared, or with every mine found, so that the counter at 0 does the rest. */
export const isAsGoodAsCleared = (knowledge: Knowledge, board: Board) =>
  knowledge.knownMines === board.mineCount || isCleared(knowledge, board);

/** Plays on as far as any logic goes. Gives how often single numbers and pairs came to a stop on the way. */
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
      if (knowledge.states[cell] !== UNKNOWN || isInDoubt(chances[cell])) continue;
      knowledge.learn(cell, chances[cell] === 0 ? SAFE : MINE, board.counts);
      hasOpened ||= chances[cell] === 0;
    }
    if (!hasOpened) return stops;
  }
}

export interface Start {
  cell: Cell;
  needsNoGuess: boolean;
}

/** Where to begin a board from a file: at `given`, or else where logic alone clears it, the largest opening first. */
export function startOn(board: Board, given?: Cell): Start {
  const openings = openingsOf(board).sort((a, b) => b.length - a.length);
  const safe = [...board.mines.keys()].filter((cell) => !board.mines[cell]);
  const knowledge = new Knowledge(board);
  const budget = { work: START_WORK };
  // A start that another one has reached cannot get further than that did.
  const reached = new Uint8Array(board.mines.length);
  for (const cell of given === undefined
    ? [...openings.map(([first]) => first), ...safe]
    : [given]) {
    if (reached[cell] || budget.work < 0) continue;
    knowledge.forget();
    knowledge.learn(cell, SAFE, board.counts);
    playByLogic(knowledge, board, budget);
    if (isAsGoodAsCleared(knowledge, board)) return { cell, needsNoGuess: true };
    knowledge.states.forEach((state, other) => (reached[other] |= Number(state === SAFE)));
  }
  return { cell: given ?? safeStartOf(board), needsNoGuess: false };
}
