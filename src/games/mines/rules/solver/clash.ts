import { say, type Phrase } from '../../../../core/language/phrase';
import { cellListOf, type Cell } from '../board/board';
import { NO_CLUE, type BoardView } from '../board/view';
import { withinBudget, type Budget } from './budget';
import { Knowledge, SAFE } from './knowledge';
import { LayoutCounter } from './layout-counter';
import { oddsFrom, WORK_LIMIT } from './odds';
import { regionsOf } from './regions';

/** Why no layout fits a position. */
export interface Clash {
  /**
   * Numbers that contradict each other. Every one is needed for that. It is empty if only the count of mines is
   * wrong.
   */
  numbers: Cell[];
  /** If the numbers agree with each other, this is the nearest count of mines that fits them. */
  nearestCount?: number;
}

/** A longer list of numbers would not help anyone to find the mistake. */
const MOST_LISTED = 12;

/** What is known if every open cell is safe, but only these numbers can be read. */
function knowing(view: BoardView, numbers: Cell[]): Knowledge {
  const knowledge = new Knowledge(view);
  view.clues.forEach((clue, cell) => {
    if (clue !== NO_CLUE) knowledge.settle(cell, SAFE);
  });
  for (const cell of numbers) knowledge.reveal(cell, view.clues[cell]);
  return knowledge;
}

/** Whether these numbers fit some layout, with any count of mines. It returns true if the search takes too long. */
function agree(view: BoardView, numbers: Cell[], budget: Budget): boolean {
  const knowledge = knowing(view, numbers);
  knowledge.deduce();
  const isInRange = (cell: Cell) =>
    knowledge.needs(cell) >= 0 && knowledge.needs(cell) <= knowledge.unknowns[cell];
  return (
    numbers.every(isInRange) &&
    regionsOf(knowledge).every(
      (region) =>
        withinBudget(() => new LayoutCounter(region, knowledge, 1, budget))?.totals.length !== 0,
    )
  );
}

/**
 * Finds a smallest set of numbers that cannot hold together. Each round bisects for the first number at which the
 * list fails, keeps it, and searches the numbers before it.
 */
function smallestClashIn(
  numbers: Cell[],
  canHold: (numbers: Cell[]) => boolean,
): Cell[] | undefined {
  const clashing: Cell[] = [];
  for (let end = numbers.length; canHold(clashing);) {
    if (clashing.length === MOST_LISTED || end === 0) return undefined;
    let holds = 0;
    while (end - holds > 1) {
      const middle = (holds + end) >> 1;
      if (canHold([...clashing, ...numbers.slice(0, middle)])) holds = middle;
      else end = middle;
    }
    clashing.push(numbers[--end]);
  }
  return clashing;
}

/**
 * Adds up the counts of mines that each region allows. The interior cells can hold any number of the remaining mines.
 */
function nearestCount(view: BoardView): number | undefined {
  const knowledge = Knowledge.of(view);
  knowledge.deduce();
  const regions = regionsOf(knowledge);
  let counts = new Set([knowledge.knownMines]);
  const budget = { work: WORK_LIMIT };
  for (const region of regions) {
    const totals =
      withinBudget(() => new LayoutCounter(region, knowledge, 1, budget))?.totals ?? [];
    counts = new Set(
      [...counts].flatMap((sum) =>
        totals.flatMap((ways, mines) => (ways > 0 ? [sum + mines] : [])),
      ),
    );
  }
  const interior = regions
    .flat()
    .reduce((cells, group) => cells - group.cells.length, knowledge.unknownCount);
  return [...counts]
    .map((least) => Math.min(Math.max(view.mineCount, least), least + interior))
    .sort((a, b) => Math.abs(a - view.mineCount) - Math.abs(b - view.mineCount))
    .at(0);
}

/** Explains a position that is already known to be impossible. */
export function clashIn(view: BoardView): Clash {
  const numbers = [...view.clues.keys()].filter((cell) => view.clues[cell] !== NO_CLUE);
  const { unknowns } = Knowledge.of(view);
  const tooLarge = numbers.find((cell) => view.clues[cell] > unknowns[cell]);
  if (tooLarge !== undefined) return { numbers: [tooLarge] };
  const frontier = numbers.filter((cell) => unknowns[cell] > 0);
  const budget = { work: 5 * WORK_LIMIT };
  const agreeAlone = (some: Cell[]) => agree(view, some, budget);
  if (!agreeAlone(frontier)) return { numbers: smallestClashIn(frontier, agreeAlone) ?? frontier };
  const fitCount = (some: Cell[]) =>
    oddsFrom(knowing(view, some), view.mineCount, budget).logLayouts > -Infinity;
  return { numbers: smallestClashIn(frontier, fitCount) ?? [], nearestCount: nearestCount(view) };
}

export function clashText(view: BoardView, { numbers, nearestCount: nearest }: Clash): Phrase {
  const cells = cellListOf(view, numbers.slice(0, MOST_LISTED));
  const count = numbers.length;
  const mines = view.mineCount;
  if (nearest !== undefined)
    return count > 0
      ? say('mines.clash.withCount', { cells, count, mines, nearest })
      : say('mines.clash.count', { mines, nearest });
  if (count === 1) return say('mines.clash.one', { cell: cells, clue: view.clues[numbers[0]] });
  return count > 0 && count <= MOST_LISTED
    ? say('mines.clash.some', { cells })
    : say('mines.clash.many');
}
