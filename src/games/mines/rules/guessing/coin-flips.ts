import type { Cell } from '../board/board';
import type { Budget } from '../solver/census';
import { MINE, SAFE } from '../solver/knowledge';
import { isInDoubt } from '../solver/odds';
import type { Dilemma } from './dilemma';

/**
 * Cells that are mine, safe, mine, safe and so on, and could as well be the other way round.
 * No number will ever tell which, if all the `walls` are mines.
 */
interface CoinFlip {
  cells: Cell[];
  walls: Cell[];
}

const LONGEST = 8;
const MOST_WALLS = 3;
const TOO_RARE = 0.005;

/** The cells that would show another number if the flip went the other way, and by how much. */
function witnessesOf({ neighbours, chances }: Dilemma, cells: Cell[]) {
  const changes = new Map<Cell, number>();
  cells.forEach((cell, index) => {
    for (const other of neighbours[cell])
      changes.set(other, (changes.get(other) ?? 0) + (index % 2 === 0 ? 1 : -1));
  });
  return [...changes].filter(
    ([cell, change]) => change !== 0 && chances[cell] < 1 && !cells.includes(cell),
  );
}

function coinFlipsIn(dilemma: Dilemma): CoinFlip[] {
  const { chances, inDoubt, knowledge, view } = dilemma;
  const found = new Map<string, CoinFlip>();
  let tries = 0;

  /** Adds a cell at each open number that would tell, until none is left. */
  function grow(cells: Cell[]): void {
    const witnesses = witnessesOf(dilemma, cells);
    const wanted = cells.length % 2 === 0 ? -1 : 1;
    const numbers = witnesses.filter(([cell]) => dilemma.isOpen(cell));
    const walls = witnesses.map(([cell]) => cell);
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

  for (const cell of inDoubt) {
    const isLastColumn = cell % view.width === view.width - 1;
    const right = isLastColumn ? -1 : cell + 1;
    const below = cell + view.width;
    const atEdge = dilemma.neighbours[cell].filter((other) => chances[other] < 1).length < 8;
    if (!atEdge && !dilemma.touchesNumber(cell)) continue;
    for (const cells of [
      [cell, right],
      [cell, below],
      [cell, right, below + 1, below],
    ]) {
      tries = 0;
      if (cells.every((each) => isInDoubt(chances[each]))) grow(cells);
    }
  }
  return [...found.values()];
}

/**
 * For each cell, the chance that it is the mine of a coin flip. That much of its risk has to be run some time,
 * so it costs nothing to run it now. `isForced` is for a cell that has no other risk.
 */
export function unavoidableRisks(dilemma: Dilemma, budget: Budget) {
  const { chances } = dilemma;
  const risks = new Map<Cell, { chance: number; isForced: boolean }>();
  for (const { cells, walls } of coinFlipsIn(dilemma)) {
    const roughly = walls.reduce(
      (chance, wall) => chance * chances[wall],
      Math.min(...cells.map((cell) => chances[cell])),
    );
    if (roughly < TOO_RARE) continue;
    const { likelihood = 0 } =
      dilemma.suppose((knowledge) => {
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
