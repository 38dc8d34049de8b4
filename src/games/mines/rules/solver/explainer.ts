import { neighbourTable, type Cell } from '../board/board';
import { NO_CLUE, type BoardView } from '../board/view';
import { withinBudget } from './budget';
import { chainFor } from './chain';
import type { Constraint } from './constraint';
import { proveByContradiction, type ContradictionProof } from './contradiction-proof';
import { proveByCounting, type CountingProof } from './counting-proof';
import { Knowledge, MINE, SAFE, UNKNOWN } from './knowledge';
import { LayoutCounter } from './layout-counter';
import { isUncertain, WORK_LIMIT, type Odds } from './odds';
import { regionsOf } from './regions';

/** One step of reasoning, from what is already known. */
export interface Deduction {
  reason: 'single' | 'pair' | 'chain' | 'count';
  /** `SAFE` or `MINE`. */
  verdict: number;
  cells: Cell[];
  /** The numbers that prove it. In a pair, the one that needs more mines comes first. */
  numbers: Cell[];
  /** The closed cells around those numbers that are already known to be mines, and those known to be safe. */
  mines: Cell[];
  knownSafe: Cell[];
  /** How many more mines each of the numbers needs. For `count`, it is the mines that are left on the board. */
  needs: number[];
  /** The unknown cells around each of the numbers. */
  unknowns: Cell[][];
  /** The detailed proof of a chain or a count, if there is one that is short enough to follow. */
  contradiction?: ContradictionProof;
  counting?: CountingProof;
}

const CHAINS_TRIED = 4;
/** A person would not count the mines among more unknown cells than this, so no detailed proof is sought. */
const MOST_COUNTED = 60;

/** For sorting. A deduction with a detailed proof comes first, and a shorter one before a longer one. */
const lengthOf = ({ contradiction, numbers }: Deduction) =>
  contradiction ? contradiction.consequences.length : 100 + numbers.length;
const simplest = (deductions: Deduction[]) =>
  deductions.sort((a, b) => lengthOf(a) - lengthOf(b))[0];

/** Finds the simplest deductions, and remembers which one settled each cell. */
export class Explainer {
  readonly knowledge: Knowledge;
  private readonly numbers: Cell[];
  private readonly settledBy = new Map<Cell, Deduction>();

  /** A flag counts as a known mine only if the numbers prove it. */
  constructor(
    private readonly view: BoardView,
    flags: Cell[],
    private readonly odds: Odds,
  ) {
    this.knowledge = Knowledge.of(view);
    this.numbers = [...view.clues.keys()]
      .filter((cell) => this.knowledge.isFrontier(cell))
      .sort((a, b) => view.clues[a] - view.clues[b]);
    for (const cell of flags) if (odds.chances[cell] === 1) this.knowledge.learn(cell, MINE);
  }

  /** The cells that are certain according to the odds, but that no deduction has settled yet. */
  get certain(): Cell[] {
    const { chances } = this.odds;
    return [...chances.keys()].filter(
      (cell) => this.knowledge.states[cell] === UNKNOWN && !isUncertain(chances[cell]),
    );
  }

  accept(deduction: Deduction): void {
    for (const cell of deduction.cells) {
      if (this.knowledge.states[cell] === UNKNOWN) this.settledBy.set(cell, deduction);
      this.knowledge.learn(cell, deduction.verdict);
    }
  }

  /** The deductions from one number, with the smallest numbers first. */
  singles(verdict: number): Deduction[] {
    const { knowledge } = this;
    return this.numbers
      .filter((number) => knowledge.verdictOf(number) === verdict)
      .map((number) =>
        this.deduction('single', verdict, knowledge.unknownAround(number), [number]),
      );
  }

  /** The deductions from two numbers. Those that prove a safe cell come first. */
  pairs(): Deduction[] {
    const pairs = this.numbers.flatMap((number) => this.knowledge.pairWith(number) ?? []);
    return [SAFE, MINE].flatMap((verdict) =>
      pairs.flatMap(({ more, fewer, safe, mines }) => {
        const cells = verdict === SAFE ? safe : mines;
        return cells.length > 0 ? [this.deduction('pair', verdict, cells, [more, fewer])] : [];
      }),
    );
  }

  /** Proves one of `targets` by the shortest chain found, or else by a whole region, or else by the count of mines. */
  longProof(targets: Cell[]): Deduction {
    const { view, knowledge, odds } = this;
    const frontier = this.numbers.filter((cell) => knowledge.isFrontier(cell));
    const { verdictOf } = this;
    const local = this.settledByRegions();
    const safeFirst = [...targets].sort((a, b) => verdictOf(a) - verdictOf(b));
    const chains = safeFirst
      .filter((cell) => !odds.exact || local.has(cell))
      .slice(0, CHAINS_TRIED)
      .map((cell) => ({
        cell,
        numbers: chainFor(view, knowledge, cell, verdictOf(cell)) ?? local.get(cell) ?? frontier,
      }));
    if (chains.length === 0) return this.byCounting(safeFirst, frontier);
    return simplest(
      chains.map(({ cell, numbers }) => ({
        ...this.deduction('chain', verdictOf(cell), [cell], numbers),
        contradiction: proveByContradiction(this.constraintsOf(numbers), cell, verdictOf(cell)),
      })),
    );
  }

  /** Makes deductions, the simplest first, until one settles a cell of `targets`. Those must all be certain. */
  deduceUntil(targets: Cell[]): Deduction {
    const wanted = new Set(targets);
    const hits = ({ cells }: Deduction) => cells.some((cell) => wanted.has(cell));
    for (;;) {
      const singles = [...this.singles(SAFE), ...this.singles(MINE)];
      const round = singles.length > 0 ? singles : this.pairs();
      if (round.length === 0) return this.longProof(targets);
      const found = round
        .filter(hits)
        .sort((a, b) => this.derivedCellsOf(a).length - this.derivedCellsOf(b).length)
        .at(0);
      if (found) return found;
      round.forEach((deduction) => this.accept(deduction));
    }
  }

  /** The earlier deductions that this one relies on. Each comes before those that need it. */
  premisesOf(deduction: Deduction): Deduction[] {
    const premises = new Set<Deduction>();
    const visit = (step: Deduction) => {
      for (const cell of this.derivedCellsOf(step)) {
        const premise = this.settledBy.get(cell);
        if (!premise || [...premises].some(({ cells }) => cells.includes(cell))) continue;
        visit(premise);
        premises.add(premise);
      }
    };
    visit(deduction);
    return [...premises];
  }

  private readonly verdictOf = (cell: Cell) => (this.odds.chances[cell] === 0 ? SAFE : MINE);

  private constraintsOf(numbers: Cell[]): Constraint[] {
    const { knowledge } = this;
    return numbers.map((number) => ({
      number,
      cells: knowledge.unknownAround(number),
      mines: knowledge.needs(number),
    }));
  }

  private byCounting(targets: Cell[], frontier: Cell[]): Deduction {
    const { view, knowledge, verdictOf } = this;
    const unknown = [...view.clues.keys()].filter((cell) => knowledge.states[cell] === UNKNOWN);
    const count = { cells: unknown, mines: view.mineCount - knowledge.knownMines };
    const about = (cells: Cell[]): Deduction => ({
      ...this.deduction('count', verdictOf(cells[0]), cells, frontier),
      needs: [count.mines],
    });
    const alike = targets.filter((cell) => verdictOf(cell) === verdictOf(targets[0]));
    if (unknown.length > MOST_COUNTED) return about(alike);
    const constraints = this.constraintsOf(frontier);
    const counting = proveByCounting(constraints, count, alike);
    if (counting) return { ...about(counting.rest), counting };
    const supposed = alike.slice(0, CHAINS_TRIED).map((cell) => ({
      ...about([cell]),
      contradiction: proveByContradiction([...constraints, count], cell, verdictOf(cell)),
    }));
    return simplest([about(alike), ...supposed]);
  }

  /**
   * The cells that a deduction relies on, and that the board does not show because an earlier deduction settled them.
   */
  private derivedCellsOf({ mines, knownSafe }: Deduction): Cell[] {
    return [...mines, ...knownSafe].filter((cell) => this.settledBy.has(cell));
  }

  /** The cells that are certain whatever the count of mines, each with its region's numbers. */
  private settledByRegions(): Map<Cell, Cell[]> {
    const settled = new Map<Cell, Cell[]>();
    const budget = { work: WORK_LIMIT };
    for (const region of regionsOf(this.knowledge)) {
      const numbers = [...new Set(region.flatMap((group) => group.numbers))];
      const counter = withinBudget(() => new LayoutCounter(region, this.knowledge, 1, budget));
      counter?.chances(
        counter.totals.map(() => 1),
        ({ cells }, chance) => {
          if (!isUncertain(chance)) cells.forEach((cell) => settled.set(cell, numbers));
        },
      );
    }
    return settled;
  }

  private deduction(
    reason: Deduction['reason'],
    verdict: number,
    cells: Cell[],
    numbers: Cell[],
  ): Deduction {
    const { knowledge, view } = this;
    const closed = [...new Set(numbers.flatMap((number) => neighbourTable(view)[number]))].filter(
      (cell) => view.clues[cell] === NO_CLUE,
    );
    return {
      reason,
      verdict,
      cells,
      numbers,
      mines: closed.filter((cell) => knowledge.states[cell] === MINE),
      knownSafe: closed.filter((cell) => knowledge.states[cell] === SAFE),
      needs: numbers.map((number) => knowledge.needs(number)),
      unknowns: numbers.map((number) => knowledge.unknownAround(number)),
    };
  }
}
