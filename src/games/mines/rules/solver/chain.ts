import { neighbourTable, type Cell } from '../board/board';
import type { BoardView } from '../board/view';
import type { Constraint } from './constraint';
import { SAFE, type Knowledge } from './knowledge';

type NumberConstraint = Required<Constraint>;

const MOST_STEPS = 4000;
const LONGEST_CHAIN = 24;

/** Whether the constraints can all hold, given `assumed`. It returns true if the search takes too long. */
function canHold(
  constraints: Constraint[],
  assumed: Map<Cell, number>,
  budget = { steps: MOST_STEPS },
): boolean {
  let tightest: { cell: Cell; slack: number } | undefined;
  for (const { cells, mines } of constraints) {
    const free = cells.filter((cell) => !assumed.has(cell));
    const needs = cells.reduce((left, cell) => left - (assumed.get(cell) ?? 0), mines);
    if (needs < 0 || needs > free.length) return false;
    const slack = needs === 0 || needs === free.length ? 0 : free.length;
    if (free.length > 0 && slack < (tightest?.slack ?? Infinity))
      tightest = { cell: free[0], slack };
  }
  if (!tightest || (budget.steps -= constraints.length / 4) < 0) return true;
  const { cell } = tightest;
  const holds = [0, 1].some((value) => canHold(constraints, assumed.set(cell, value), budget));
  assumed.delete(cell);
  return holds;
}

/**
 * Finds numbers near a cell that prove its `verdict`, and of which every one is needed. Returns undefined if it finds
 * none.
 */
export function chainFor(
  view: BoardView,
  knowledge: Knowledge,
  target: Cell,
  verdict: number,
): Cell[] | undefined {
  const neighbours = neighbourTable(view);
  const proves = (constraints: Constraint[]) =>
    !canHold(constraints, new Map([[target, Number(verdict === SAFE)]]));
  let constraints: NumberConstraint[] = [];
  for (let reached = [target]; !proves(constraints);) {
    const numbers = [...new Set(reached.flatMap((cell) => neighbours[cell]))].filter(
      (cell) => knowledge.isFrontier(cell) && !constraints.some(({ number }) => number === cell),
    );
    if (numbers.length === 0 || constraints.length > LONGEST_CHAIN) return undefined;
    const ring = numbers.map((number) => ({
      number,
      cells: knowledge.unknownAround(number),
      mines: knowledge.needs(number),
    }));
    constraints.push(...ring);
    reached = ring.flatMap(({ cells }) => cells);
  }
  for (const constraint of [...constraints].reverse()) {
    const without = constraints.filter((other) => other !== constraint);
    if (proves(without)) constraints = without;
  }
  return constraints.map(({ number }) => number);
}
