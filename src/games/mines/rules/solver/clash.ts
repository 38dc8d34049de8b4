import { say, type Phrase } from '../../../../core/language/phrase';
import type { Cell } from '../board/board';
import { Census, ifAffordable, type Budget } from './census';
import { namesOf } from '../hints/step';
import { Knowledge, NO_CLUE, SAFE, type View } from './knowledge';
import { oddsFrom, WORK_LIMIT } from './odds';
import { regionsOf } from './regions';

/** Why no layout fits a position. */
export interface Clash {
  /** Numbers that cannot all be right, none of them to spare. There are none where the count alone is at fault. */
  numbers: Cell[];
  /** Where the numbers agree with each other: the nearest count of mines with which they can be met. */
  nearestCount?: number;
}

/** More than these would explain nothing. */
const MOST_BLAMED = 12;

/** With every open cell known to be safe, but only these numbers read. */
function knowing(view: View, numbers: Cell[]): Knowledge {
  const knowledge = new Knowledge(view);
  view.clues.forEach((clue, cell) => {
    if (clue !== NO_CLUE) knowledge.settle(cell, SAFE);
  });
  for (const cell of numbers) knowledge.reveal(cell, view.clues[cell]);
  return knowledge;
}

/** Whatever the count of mines. Where that takes too long to tell, they do. */
function agree(view: View, numbers: Cell[], budget: Budget): boolean {
  const knowledge = knowing(view, numbers);
  knowledge.deduce();
  const isInRange = (cell: Cell) =>
    knowledge.needs(cell) >= 0 && knowledge.needs(cell) <= knowledge.unknowns[cell];
  return (
    numbers.every(isInRange) &&
    regionsOf(knowledge).every(
      (region) => ifAffordable(() => new Census(region, knowledge, 1, budget))?.totals.length !== 0,
    )
  );
}

/** Finds the first number with which the list fails, keeps it, and looks again among those before it. */
function culpritsAmong(numbers: Cell[], canHold: (numbers: Cell[]) => boolean): Cell[] | undefined {
  const culprits: Cell[] = [];
  for (let end = numbers.length; canHold(culprits);) {
    if (culprits.length === MOST_BLAMED || end === 0) return undefined;
    let holds = 0;
    while (end - holds > 1) {
      const middle = (holds + end) >> 1;
      if (canHold([...culprits, ...numbers.slice(0, middle)])) holds = middle;
      else end = middle;
    }
    culprits.push(numbers[--end]);
  }
  return culprits;
}

/** Adds up the counts that each region allows. Cells away from the numbers take up any slack. */
function nearestCount(view: View): number | undefined {
  const knowledge = Knowledge.of(view);
  knowledge.deduce();
  const regions = regionsOf(knowledge);
  let counts = new Set([knowledge.knownMines]);
  const budget = { work: WORK_LIMIT };
  for (const region of regions) {
    const totals = ifAffordable(() => new Census(region, knowledge, 1, budget))?.totals ?? [];
    counts = new Set(
      [...counts].flatMap((sum) =>
        totals.flatMap((ways, mines) => (ways > 0 ? [sum + mines] : [])),
      ),
    );
  }
  const inland = regions
    .flat()
    .reduce((cells, group) => cells - group.cells.length, knowledge.unknownCount);
  return [...counts]
    .map((least) => Math.min(Math.max(view.mineCount, least), least + inland))
    .sort((a, b) => Math.abs(a - view.mineCount) - Math.abs(b - view.mineCount))
    .at(0);
}

/** For a position that is known to be impossible. */
export function clashIn(view: View): Clash {
  const numbers = [...view.clues.keys()].filter((cell) => view.clues[cell] !== NO_CLUE);
  const { unknowns } = Knowledge.of(view);
  const tooLarge = numbers.find((cell) => view.clues[cell] > unknowns[cell]);
  if (tooLarge !== undefined) return { numbers: [tooLarge] };
  const frontier = numbers.filter((cell) => unknowns[cell] > 0);
  const budget = { work: 5 * WORK_LIMIT };
  const agreeAlone = (some: Cell[]) => agree(view, some, budget);
  if (!agreeAlone(frontier)) return { numbers: culpritsAmong(frontier, agreeAlone) ?? frontier };
  const fitCount = (some: Cell[]) =>
    oddsFrom(knowing(view, some), view.mineCount, budget).logLayouts > -Infinity;
  return { numbers: culpritsAmong(frontier, fitCount) ?? [], nearestCount: nearestCount(view) };
}

export function clashText(view: View, { numbers, nearestCount: nearest }: Clash): Phrase {
  const cells = namesOf(view, numbers.slice(0, MOST_BLAMED));
  const count = numbers.length;
  const mines = view.mineCount;
  if (nearest !== undefined)
    return count > 0
      ? say('mines.clash.withCount', { cells, count, mines, nearest })
      : say('mines.clash.count', { mines, nearest });
  if (count === 1) return say('mines.clash.one', { cell: cells, clue: view.clues[numbers[0]] });
  return count > 0 && count <= MOST_BLAMED
    ? say('mines.clash.some', { cells })
    : say('mines.clash.many');
}
