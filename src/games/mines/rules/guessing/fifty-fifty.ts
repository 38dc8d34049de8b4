import type { Cell } from '../board/board';
import type { Budget } from '../solver/budget';
import { MINE, SAFE } from '../solver/knowledge';
import { isUncertain } from '../solver/odds';
import type { GuessContext } from './context';

/**
 * A chain of cells in which mines and safe cells alternate, and which could equally be the other way round.
 * If all the `walls` are mines, no number will ever tell the two arrangements apart.
 */
interface FiftyFifty {
  cells: Cell[];
  walls: Cell[];
}

const LONGEST = 8;
const MOST_WALLS = 3;
const TOO_RARE = 0.005;

/** The cells whose number differs between the two arrangements, each with the difference. */
function distinguishingCells({ neighbours, chances }: GuessContext, cells: Cell[]) {
  const changes = new Map<Cell, number>();
  cells.forEach((cell, index) => {
    for (const other of neighbours[cell])
      changes.set(other, (changes.get(other) ?? 0) + (index % 2 === 0 ? 1 : -1));
  });
  return [...changes].filter(
    ([cell, change]) => change !== 0 && chances[cell] < 1 && !cells.includes(cell),
  );
}

function fiftyFiftiesIn(context: GuessContext): FiftyFifty[] {
  const { chances, uncertain, knowledge, view } = context;
  const found = new Map<string, FiftyFifty>();
  let tries = 0;

  /** Adds a cell beside each open number that would tell the arrangements apart, until no such number is left. */
  function grow(cells: Cell[]): void {
    const distinguishing = distinguishingCells(context, cells);
    const wanted = cells.length % 2 === 0 ? -1 : 1;
    const numbers = distinguishing.filter(([cell]) => context.isOpen(cell));
    const walls = distinguishing.map(([cell]) => cell);
    if (numbers.length === 0) {
      if (cells.length % 2 === 0 && walls.length <= MOST_WALLS)
        found.set([...cells].sort().join(), { cells, walls });
      return;
    }
    if (cells.length === LONGEST || tries++ > 60) return;
    if (cells.length % 2 === 0 && walls.length - numbers.length > MOST_WALLS + 1) return;
    const [number] = numbers.find(([, change]) => change === wanted) ?? [];
    for (const next of number === undefined ? [] : knowledge.unknownAround(number))
      if (!cells.includes(next)) grow([...cells, next]);
  }

  for (const cell of uncertain) {
    const isLastColumn = cell % view.width === view.width - 1;
    const right = isLastColumn ? -1 : cell + 1;
    const below = cell + view.width;
    const atEdge = context.neighbours[cell].filter((other) => chances[other] < 1).length < 8;
    if (!atEdge && !context.touchesNumber(cell)) continue;
    for (const cells of [
      [cell, right],
      [cell, below],
      [cell, right, below + 1, below],
    ]) {
      tries = 0;
      if (cells.every((each) => isUncertain(chances[each]))) grow(cells);
    }
  }
  return [...found.values()];
}

/**
 * For each cell, the chance that it is the mine of a 50/50. The player must take that risk at some time, so taking
 * it now costs nothing. `isForced` is true for a cell that has no other risk.
 */
export function unavoidableRisks(context: GuessContext, budget: Budget) {
  const { chances } = context;
  const risks = new Map<Cell, { chance: number; isForced: boolean }>();
  for (const { cells, walls } of fiftyFiftiesIn(context)) {
    const roughly = walls.reduce(
      (chance, wall) => chance * chances[wall],
      Math.min(...cells.map((cell) => chances[cell])),
    );
    if (roughly < TOO_RARE) continue;
    const { likelihood = 0 } =
      context.suppose((knowledge) => {
        cells.forEach((cell, index) => knowledge.learn(cell, index % 2 === 0 ? MINE : SAFE));
        for (const wall of walls) knowledge.learn(wall, MINE);
      }, budget) ?? {};
    for (const cell of cells) {
      const { chance = 0, isForced = false } = risks.get(cell) ?? {};
      risks.set(cell, {
        chance: Math.min(chances[cell], chance + likelihood),
        isForced: isForced || likelihood > chances[cell] - 1e-9,
      });
    }
  }
  return risks;
}
