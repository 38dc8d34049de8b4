import { neighbourTable, type Cell } from '../board/board';
import { Census, ifAffordable } from './census';
import { chainFor } from './chain';
import { Knowledge, MINE, NO_CLUE, SAFE, UNKNOWN, type View } from './knowledge';
import { isInDoubt, WORK_LIMIT, type Odds } from './odds';
import { regionsOf } from './regions';
import { reckon, suppose, type Reckoning, type Sum, type Supposition } from './supposition';

/** One argument, from what is known already. */
export interface Deduction {
  reason: 'single' | 'pair' | 'chain' | 'count';
  /** `SAFE` or `MINE`. */
  verdict: number;
  cells: Cell[];
  /** The numbers that prove it. Of a pair, the one that needs more mines is first. */
  numbers: Cell[];
  /** The known mines that those numbers touch, and the closed cells there that are known to be safe. */
  mines: Cell[];
  spared: Cell[];
  /** The mines that each of the numbers has still to find. For `count`, those left on the board. */
  needs: number[];
  /** The unknown cells around each of the numbers. */
  reach: Cell[][];
  /** How a chain or a count can be followed, where that is short enough. */
  supposition?: Supposition;
  reckoning?: Reckoning;
}

const CHAINS_TRIED = 4;
/** With more unknown cells than this, nobody counts. */
const MOST_COUNTED = 60;

/** One that can be followed comes first, in the fewest steps. */
const lengthOf = ({ supposition, numbers }: Deduction) =>
  supposition ? supposition.links.length : 100 + numbers.length;
const plainest = (deductions: Deduction[]) =>
  deductions.sort((a, b) => lengthOf(a) - lengthOf(b))[0];

/** Finds the plainest arguments, and remembers what each cell was settled by. */
export class Explainer {
  readonly knowledge: Knowledge;
  private readonly numbers: Cell[];
  private readonly settledBy = new Map<Cell, Deduction>();

  /** A flag counts as known only where the numbers prove it right. */
  constructor(
    private readonly view: View,
    flags: Cell[],
    private readonly odds: Odds,
  ) {
    this.knowledge = Knowledge.of(view);
    this.numbers = [...view.clues.keys()]
      .filter((cell) => this.knowledge.isFrontier(cell))
      .sort((a, b) => view.clues[a] - view.clues[b]);
    for (const cell of flags) if (odds.chances[cell] === 1) this.knowledge.learn(cell, MINE);
  }

  /** The unknown cells that the odds are certain of. */
  get certain(): Cell[] {
    const { chances } = this.odds;
    return [...chances.keys()].filter(
      (cell) => this.knowledge.states[cell] === UNKNOWN && !isInDoubt(chances[cell]),
    );
  }

  accept(deduction: Deduction): void {
    for (const cell of deduction.cells) {
      if (this.knowledge.states[cell] === UNKNOWN) this.settledBy.set(cell, deduction);
      this.knowledge.learn(cell, deduction.verdict);
    }
  }

  /** The smallest numbers first. */
  singles(verdict: number): Deduction[] {
    const { knowledge } = this;
    return this.numbers
      .filter((number) => knowledge.verdictOf(number) === verdict)
      .map((number) =>
        this.deduction('single', verdict, knowledge.unknownAround(number), [number]),
      );
  }

  /** Those that free a cell first. */
  pairs(): Deduction[] {
    const pairs = this.numbers.flatMap((number) => this.knowledge.pairWith(number) ?? []);
    return [SAFE, MINE].flatMap((verdict) =>
      pairs.flatMap(({ more, fewer, safe, mines }) => {
        const cells = verdict === SAFE ? safe : mines;
        return cells.length > 0 ? [this.deduction('pair', verdict, cells, [more, fewer])] : [];
      }),
    );
  }

  /** The shortest chain found, else a whole region, else the count of mines. */
  longer(targets: Cell[]): Deduction {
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
    return plainest(
      chains.map(({ cell, numbers }) => ({
        ...this.deduction('chain', verdictOf(cell), [cell], numbers),
        supposition: suppose(this.sumsOf(numbers), cell, verdictOf(cell)),
      })),
    );
  }

  /** Reasons on, the plainest steps first, until it has settled one of `targets`. They must be certain. */
  reach(targets: Cell[]): Deduction {
    const wanted = new Set(targets);
    const hits = ({ cells }: Deduction) => cells.some((cell) => wanted.has(cell));
    for (;;) {
      const singles = [...this.singles(SAFE), ...this.singles(MINE)];
      const round = singles.length > 0 ? singles : this.pairs();
      if (round.length === 0) return this.longer(targets);
      const found = round
        .filter(hits)
        .sort((a, b) => this.debtsOf(a).length - this.debtsOf(b).length)
        .at(0);
      if (found) return found;
      round.forEach((deduction) => this.accept(deduction));
    }
  }

  /** The earlier steps that a deduction leans on, each before those that need it. */
  groundsOf(deduction: Deduction): Deduction[] {
    const grounds = new Set<Deduction>();
    const visit = (step: Deduction) => {
      for (const cell of this.debtsOf(step)) {
        const ground = this.settledBy.get(cell);
        if (!ground || [...grounds].some(({ cells }) => cells.includes(cell))) continue;
        visit(ground);
        grounds.add(ground);
      }
    };
    visit(deduction);
    return [...grounds];
  }

  private readonly verdictOf = (cell: Cell) => (this.odds.chances[cell] === 0 ? SAFE : MINE);

  private sumsOf(numbers: Cell[]): Sum[] {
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
    const sums = this.sumsOf(frontier);
    const reckoning = reckon(sums, count, alike);
    if (reckoning) return { ...about(reckoning.rest), reckoning };
    const supposed = alike.slice(0, CHAINS_TRIED).map((cell) => ({
      ...about([cell]),
      supposition: suppose([...sums, count], cell, verdictOf(cell)),
    }));
    return plainest([about(alike), ...supposed]);
  }

  /** The cells that it takes as known though the board does not show them so. */
  private debtsOf({ mines, spared }: Deduction): Cell[] {
    return [...mines, ...spared].filter((cell) => this.settledBy.has(cell));
  }

  /** The cells that are certain whatever the count of mines, each with its region's numbers. */
  private settledByRegions(): Map<Cell, Cell[]> {
    const settled = new Map<Cell, Cell[]>();
    const budget = { work: WORK_LIMIT };
    for (const region of regionsOf(this.knowledge)) {
      const numbers = [...new Set(region.flatMap((group) => group.numbers))];
      const census = ifAffordable(() => new Census(region, this.knowledge, 1, budget));
      census?.chances(
        census.totals.map(() => 1),
        ({ cells }, chance) => {
          if (!isInDoubt(chance)) cells.forEach((cell) => settled.set(cell, numbers));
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
      spared: closed.filter((cell) => knowledge.states[cell] === SAFE),
      needs: numbers.map((number) => knowledge.needs(number)),
      reach: numbers.map((number) => knowledge.unknownAround(number)),
    };
  }
}
