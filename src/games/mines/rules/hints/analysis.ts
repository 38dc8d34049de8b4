import type { Cell } from '../board/board';
import type { Position } from '../board/position';
import { NO_CLUE } from '../board/view';
import { clashIn, type Clash } from '../solver/clash';
import { isUncertain, oddsOf, type Odds } from '../solver/odds';
import { guessHint, proofOf, type GuessHint, type Proof } from './hint';

export interface Findings {
  odds: Odds;
  safe: Cell[];
  /** The certain mines that have no flag yet. */
  mines: Cell[];
  /** It is given only if no cell is safe. */
  guess?: GuessHint;
}

export type Analysis = Findings | { clash: Clash };

/** A flag is treated as a closed cell, so a wrong flag is reported as safe. */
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
    guess: safe.length === 0 && chances.some(isUncertain) ? guessHint(position, odds) : undefined,
  };
}

/** Proves whichever of these certain cells has the simplest proof. */
export const reasonFor = ({ position, cells }: { position: Position; cells: Cell[] }): Proof =>
  proofOf(position, position.flags, cells, oddsOf(position));
