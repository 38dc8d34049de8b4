import { exp } from '../../../../engine/exact-math';
import { neighbourTable, type Cell } from '../board/board';
import { NO_CLUE, type BoardView } from '../board/view';
import type { Budget } from '../solver/budget';
import { Knowledge, MINE, SAFE } from '../solver/knowledge';
import { isUncertain, oddsFrom, type Odds } from '../solver/odds';

/** A position that needs a guess, with its odds. It can work out the odds under an assumption. */
export class GuessContext {
  readonly neighbours;
  readonly chances;
  /** Every certain cell is already settled in this. */
  readonly knowledge: Knowledge;
  readonly uncertain: Cell[] = [];
  private readonly scratch: Knowledge;

  constructor(
    readonly view: BoardView,
    readonly odds: Odds,
  ) {
    this.neighbours = neighbourTable(view);
    this.chances = odds.chances;
    this.knowledge = Knowledge.of(view);
    this.scratch = new Knowledge(view);
    odds.chances.forEach((chance, cell) => {
      if (isUncertain(chance)) this.uncertain.push(cell);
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

  /** Returns how likely an assumption is, and the odds if it holds. Returns undefined once the budget has run out. */
  suppose(assume: (knowledge: Knowledge) => void, budget: Budget) {
    if (budget.work <= 0) return undefined;
    assume(this.scratch.copyFrom(this.knowledge));
    const { chances, exact, logLayouts } = oddsFrom(this.scratch, this.view.mineCount, budget);
    return exact ? { chances, likelihood: exp(logLayouts - this.odds.logLayouts) } : undefined;
  }
}
