import type { Cell } from '../board/board';
import { Explainer, type Deduction } from '../solver/explainer';
import { bestGuess, type Guess } from '../guessing/guess';
import { MINE, SAFE, type View } from '../solver/knowledge';
import { oddsOf, type Odds } from '../solver/odds';

/** A deduction, with the steps that settle the unflagged cells on which it leans. */
export interface Proof extends Deduction {
  grounds: Deduction[];
  wrongFlag?: boolean;
}

export interface GuessHint extends Omit<Guess, 'cell'> {
  reason: 'guess';
  verdict: typeof SAFE;
  cells: [Cell];
  /** Its chance of being safe, and whether that is exact. */
  safety: number;
  isExact: boolean;
}

export type Hint = Proof | GuessHint;

export const proofBy = (explainer: Explainer, deduction: Deduction): Proof => ({
  ...deduction,
  grounds: explainer.groundsOf(deduction),
});

/** Why the plainest of these certain cells is what it is.  */
export function proofOf(view: View, flags: Cell[], targets: Cell[], odds: Odds): Proof {
  const explainer = new Explainer(
    view,
    flags.filter((cell) => !targets.includes(cell)),
    odds,
  );

  return proofBy(explainer, explainer.reach(targets));
}

export function guessHint(view: View, odds: Odds): GuessHint {
  const { cell, ...guess } = bestGuess(view, odds);
  const safety = 1 - odds.chances[cell];
  return { ...guess, reason: 'guess', verdict: SAFE, cells: [cell], safety, isExact: odds.exact };
}

/** The easiest thing that can be known next. */
export function hintFor(view: View, flags: Cell[], odds = oddsOf(view)): Hint {
  const wrong = flags.filter((cell) => odds.chances[cell] === 0);
  if (wrong.length > 0) {
    const proof = proofOf(view, flags, wrong, odds);
    const cells = proof.cells.filter((cell) => wrong.includes(cell)).slice(0, 1);
    return { ...proof, cells, wrongFlag: true };
  }

  const explainer = new Explainer(view, flags, odds);
  const fromFlags = explainer.singles(SAFE).at(0);
  if (fromFlags) return proofBy(explainer, fromFlags);

  // Those who play without flags want to hear of a safe cell, and of no more mines than that takes.
  const plainMines = explainer.singles(MINE);
  plainMines.forEach((deduction) => explainer.accept(deduction));
  const shortest = explainer
    .singles(SAFE)
    .map((deduction) => proofBy(explainer, deduction))
    .sort((a, b) => a.grounds.length - b.grounds.length)
    .at(0);
  if (shortest) return shortest;
  if (plainMines.length > 0) return { ...plainMines[0], grounds: [] };

  const { certain } = explainer;
  if (certain.length === 0) return guessHint(view, odds);
  return proofBy(explainer, explainer.pairs().at(0) ?? explainer.longer(certain));
}
