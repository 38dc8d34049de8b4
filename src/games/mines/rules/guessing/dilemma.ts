import { exp } from '../../../../engine/exact-math';
import { neighbourTable, type Cell } from '../board/board';
import type { Budget } from '../solver/census';
import { Knowledge, MINE, NO_CLUE, SAFE, type View } from '../solver/knowledge';
import { isInDoubt, oddsFrom, type Odds } from '../solver/odds';

/** A position with its exact odds, of which one can ask "what if". */
export class Dilemma {
  readonly neighbours;
  readonly chances;
  /** With every certain cell settled. */
  readonly knowledge: Knowledge;
  readonly inDoubt: Cell[] = [];
  private readonly scratch: Knowledge;

  constructor(
    readonly view: View,
    readonly odds: Odds,
  ) {
    this.neighbours = neighbourTable(view);
    this.chances = odds.chances;
    this.knowledge = Knowledge.of(view);
    this.scratch = new Knowledge(view);
    odds.chances.forEach((chance, cell) => {
      if (isInDoubt(chance)) this.inDoubt.push(cell);
      else this.knowledge.learn(cell, chance === 1 ? MINE : SAFE);
    });
    this.knowledge.deduce();
  }

  isOpen(cell: Cell): boolean {
    return this.view.clues[cell] !== NO_CLUE;
  }

  touchesNumber(cell: Cell): boolean {
    return this.neighbours[cell].some((other) => this.isOpen(other));
  }

  /** How likely something is, and the odds if it is so. Nothing once the work has run out. */
  suppose(assume: (knowledge: Knowledge) => void, budget: Budget) {
    if (budget.work <= 0) return undefined;
    assume(this.scratch.become(this.knowledge));
    const { chances, exact, logLayouts } = oddsFrom(this.scratch, this.view.mineCount, budget);
    return exact ? { chances, likelihood: exp(logLayouts - this.odds.logLayouts) } : undefined;
  }
}
