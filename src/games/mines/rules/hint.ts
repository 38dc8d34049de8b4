import { neighbourTable, type Cell } from './board';
import { Census, TooMuchWork } from './census';
import { chainFor } from './chain';
import { bestGuess } from './guess';
import { Knowledge, MINE, NO_CLUE, SAFE, UNKNOWN, type View } from './knowledge';
import { oddsOf, WORK_LIMIT, type Odds } from './odds';
import { regionsOf } from './regions';

export interface Hint {
  reason: 'single' | 'pair' | 'chain' | 'count' | 'guess';
  /** `SAFE` or `MINE`. A guess counts as safe. */
  verdict: number;
  cells: Cell[];
  /** The numbers that prove it. Of a pair, the one that needs more mines is first. */
  numbers: Cell[];
  /** The proven mines that those numbers touch. */
  mines: Cell[];
  /** The mines that each of the numbers has still to find. For `count`, those left on the board. */
  needs: number[];
  wrongFlag?: boolean;
  /** For a guess: its chance of being safe, and whether that is exact. */
  safety?: { chance: number; exact: boolean };
}

const CHAINS_TRIED = 4;

/** Finds the plainest argument for one of `targets`, taking the mines in `knowledge` as known. */
class Explainer {
  private readonly frontier: Cell[];

  constructor(
    private readonly view: View,
    private readonly knowledge: Knowledge,
    private readonly odds: Odds,
  ) {
    this.frontier = [...view.clues.keys()].filter((cell) => knowledge.isFrontier(cell));
  }

  single(verdict: number, targets?: Cell[]): Hint | undefined {
    const { knowledge, view } = this;
    const cellsOf = (number: Cell) =>
      knowledge.unknownAround(number).filter((cell) => targets?.includes(cell) ?? true);
    const numbers = this.frontier.filter(
      (number) => knowledge.verdictOf(number) === verdict && cellsOf(number).length > 0,
    );
    const smallest = numbers.sort((a, b) => view.clues[a] - view.clues[b]).at(0);
    return smallest === undefined
      ? undefined
      : this.hint('single', verdict, cellsOf(smallest), [smallest]);
  }

  pair(targets: Cell[]): Hint | undefined {
    const pairs = this.frontier.flatMap((number) => this.knowledge.pairWith(number) ?? []);
    for (const verdict of [SAFE, MINE]) {
      for (const { more, fewer, safe, mines } of pairs) {
        const cells = (verdict === SAFE ? safe : mines).filter((cell) => targets.includes(cell));
        if (cells.length > 0) return this.hint('pair', verdict, cells, [more, fewer]);
      }
    }
    return undefined;
  }

  /** The shortest chain found, else a whole region, else the count of mines. */
  longer(targets: Cell[]): Hint {
    const { view, knowledge, odds } = this;
    const verdictOf = (cell: Cell) => (odds.chances[cell] === 0 ? SAFE : MINE);
    const local = this.settledByRegions();
    const safeFirst = [...targets].sort((a, b) => verdictOf(a) - verdictOf(b));
    const chains = safeFirst
      .filter((cell) => !odds.exact || local.has(cell))
      .slice(0, CHAINS_TRIED)
      .map((cell) => ({
        cell,
        numbers:
          chainFor(view, knowledge, cell, verdictOf(cell)) ?? local.get(cell) ?? this.frontier,
      }));
    const shortest = chains.sort((a, b) => a.numbers.length - b.numbers.length).at(0);
    if (shortest)
      return this.hint('chain', verdictOf(shortest.cell), [shortest.cell], shortest.numbers);
    const verdict = verdictOf(safeFirst[0]);
    const hint = this.hint(
      'count',
      verdict,
      safeFirst.filter((cell) => verdictOf(cell) === verdict),
      this.frontier,
    );
    return { ...hint, needs: [view.mineCount - knowledge.knownMines] };
  }

  /** The cells that are certain whatever the count of mines, each with its region's numbers. */
  private settledByRegions(): Map<Cell, Cell[]> {
    const settled = new Map<Cell, Cell[]>();
    const budget = { work: WORK_LIMIT };
    try {
      for (const region of regionsOf(this.knowledge)) {
        const numbers = [...new Set(region.flatMap((group) => group.numbers))];
        const census = new Census(region, this.knowledge, 1, budget);
        census.chances(
          census.totals.map(() => 1),
          ({ cells }, chance) => {
            if (chance === 0 || chance === 1) cells.forEach((cell) => settled.set(cell, numbers));
          },
        );
      }
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
    }
    return settled;
  }

  private hint(reason: Hint['reason'], verdict: number, cells: Cell[], numbers: Cell[]): Hint {
    const { knowledge, view } = this;
    const touched = new Set(numbers.flatMap((number) => neighbourTable(view)[number]));
    const mines = [...touched].filter((cell) => knowledge.states[cell] === MINE);
    return {
      reason,
      verdict,
      cells,
      numbers,
      mines,
      needs: numbers.map((number) => knowledge.needs(number)),
    };
  }
}

/** The easiest thing that can be known next. A flag counts only where the numbers prove it right. */
export function hintFor(view: View, flags: Cell[], odds = oddsOf(view)): Hint {
  const { chances } = odds;
  const knowledge = Knowledge.of(view);
  const hidden = [...chances.keys()].filter((cell) => view.clues[cell] === NO_CLUE);
  const explainer = new Explainer(view, knowledge, odds);

  const wrong = flags.filter((cell) => chances[cell] === 0);
  if (wrong.length > 0) {
    for (const cell of hidden) if (chances[cell] === 1) knowledge.learn(cell, MINE);
    const hint = explainer.single(SAFE, wrong) ?? explainer.pair(wrong) ?? explainer.longer(wrong);
    return { ...hint, cells: hint.cells.slice(0, 1), wrongFlag: true };
  }

  for (const cell of flags) if (chances[cell] === 1) knowledge.learn(cell, MINE);
  const fromFlags = explainer.single(SAFE);
  if (fromFlags) return fromFlags;

  // Those who play without flags see plain mines at a glance, and want to hear of a safe cell.
  const plainMine = explainer.single(MINE);
  for (let next = plainMine; next; next = explainer.single(MINE)) {
    for (const cell of next.cells) knowledge.learn(cell, MINE);
    const safe = explainer.single(SAFE);
    if (safe) return safe;
  }
  if (plainMine) return plainMine;

  const certain = hidden.filter(
    (cell) => knowledge.states[cell] === UNKNOWN && (chances[cell] === 0 || chances[cell] === 1),
  );
  if (certain.length > 0) return explainer.pair(certain) ?? explainer.longer(certain);
  const guess = bestGuess(view, odds);
  return {
    reason: 'guess',
    verdict: SAFE,
    cells: [guess],
    numbers: [],
    mines: [],
    needs: [],
    safety: { chance: 1 - chances[guess], exact: odds.exact },
  };
}
