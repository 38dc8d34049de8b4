import type { Cell } from '../board/board';
import type { BoardView } from '../board/view';
import { bestGuess, type Guess } from '../guessing/guess';
import { Explainer, type Deduction } from '../solver/explainer';
import { MINE, SAFE } from '../solver/knowledge';
import { oddsOf, type Odds } from '../solver/odds';

/** A deduction, with the earlier deductions that prove the unflagged cells that it relies on. */
export interface Proof extends Deduction {
  premises: Deduction[];
  wrongFlag?: boolean;
}

export interface GuessHint extends Omit<Guess, 'cell'> {
  reason: 'guess';
  verdict: typeof SAFE;
  cells: [Cell];
  /** The chance that the cell is safe. It is an estimate unless `isExact` is true. */
  safety: number;
  isExact: boolean;
}

export type Hint = Proof | GuessHint;

export const proofBy = (explainer: Explainer, deduction: Deduction): Proof => ({
  ...deduction,
  premises: explainer.premisesOf(deduction),
});

/** Proves whichever of these certain cells has the simplest proof. */
export function proofOf(view: BoardView, flags: Cell[], targets: Cell[], odds: Odds): Proof {
  const explainer = new Explainer(
    view,
    flags.filter((cell) => !targets.includes(cell)),
    odds,
  );

  return proofBy(explainer, explainer.deduceUntil(targets));
}

export function guessHint(view: BoardView, odds: Odds): GuessHint {
  const { cell, ...guess } = bestGuess(view, odds);
  const safety = 1 - odds.chances[cell];
  return { ...guess, reason: 'guess', verdict: SAFE, cells: [cell], safety, isExact: odds.exact };
}

/** Finds the easiest next deduction. A wrong flag comes first, and a guess comes last. */
export function hintFor(view: BoardView, flags: Cell[], odds = oddsOf(view)): Hint {
  const wrong = flags.filter((cell) => odds.chances[cell] === 0);
  if (wrong.length > 0) {
    const proof = proofOf(view, flags, wrong, odds);
    const cells = proof.cells.filter((cell) => wrong.includes(cell)).slice(0, 1);
    return { ...proof, cells, wrongFlag: true };
  }

  const explainer = new Explainer(view, flags, odds);
  const fromFlags = explainer.singles(SAFE).at(0);
  if (fromFlags) return proofBy(explainer, fromFlags);

  // Some people play without flags, so a safe cell is preferred, with only the mines that its proof needs.
  const simpleMines = explainer.singles(MINE);
  simpleMines.forEach((deduction) => explainer.accept(deduction));
  const shortest = explainer
    .singles(SAFE)
    .map((deduction) => proofBy(explainer, deduction))
    .sort((a, b) => a.premises.length - b.premises.length)
    .at(0);
  if (shortest) return shortest;
  if (simpleMines.length > 0) return { ...simpleMines[0], premises: [] };

  const { certain } = explainer;
  if (certain.length === 0) return guessHint(view, odds);
  return proofBy(explainer, explainer.pairs().at(0) ?? explainer.longProof(certain));
}
