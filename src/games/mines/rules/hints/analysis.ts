import type { Cell } from '../board/board';
import { clashIn, type Clash } from '../solver/clash';
import { guessHint, proofOf, type GuessHint, type Proof } from './hint';
import { NO_CLUE } from '../solver/knowledge';
import { isInDoubt, oddsOf, type Odds } from '../solver/odds';
import type { Position } from '../board/position';

export interface Findings {
  odds: Odds;
  safe: Cell[];
  /** Those without a flag. */
  mines: Cell[];
  /** Only where no cell is safe. */
  guess?: GuessHint;
}

export type Analysis = Findings | { clash: Clash };

/** A flag is taken for a closed cell, so a wrong one shows as safe. */
export function analyse(position: Position): Analysis {
  const odds = oddsOf(position);
  if (odds.logLayouts === -Infinity) return { clash: clashIn(position) };
  const { chances } = odds;
  const closed = [...chances.keys()].filter((cell) => position.clues[cell] === NO_CLUE);
  const flags = new Set(position.flags);
  const safe = closed.filter((cell) => chances[cell] === 0);
  return {
    odds,
    safe,
    mines: closed.filter((cell) => chances[cell] === 1 && !flags.has(cell)),
    guess: safe.length === 0 && chances.some(isInDoubt) ? guessHint(position, odds) : undefined,
  };
}

/** The reason for the plainest of these certain cells. */
export const reasonFor = ({ position, cells }: { position: Position; cells: Cell[] }): Proof =>
  proofOf(position, position.flags, cells, oddsOf(position));
