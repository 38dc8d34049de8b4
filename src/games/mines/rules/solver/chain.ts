import { neighbourTable, type Cell } from '../board/board';
import { SAFE, type Knowledge, type View } from './knowledge';
import type { Sum } from './supposition';

type NumberSum = Required<Sum>;

const MOST_STEPS = 4000;
const LONGEST_CHAIN = 24;

/** Whether the sums can all hold, given `assumed`. Where that takes too long to tell, it says they can. */
function canHold(sums: Sum[], assumed: Map<Cell, number>, budget = { steps: MOST_STEPS }): boolean {
  let tightest: { cell: Cell; slack: number } | undefined;
  for (const { cells, mines } of sums) {
    const free = cells.filter((cell) => !assumed.has(cell));
    const needs = cells.reduce((left, cell) => left - (assumed.get(cell) ?? 0), mines);
    if (needs < 0 || needs > free.length) return false;
    const slack = needs === 0 || needs === free.length ? 0 : free.length;
    if (free.length > 0 && slack < (tightest?.slack ?? Infinity))
      tightest = { cell: free[0], slack };
  }
  if (!tightest || (budget.steps -= sums.length / 4) < 0) return true;
  const { cell } = tightest;
  const holds = [0, 1].some((value) => canHold(sums, assumed.set(cell, value), budget));
  assumed.delete(cell);
  return holds;
}

/** A set of numbers that proves a cell's `verdict`, none of them to spare, if one near it does. */
export function chainFor(
  view: View,
  knowledge: Knowledge,
  target: Cell,
  verdict: number,
): Cell[] | undefined {
  const neighbours = neighbourTable(view);
  const proves = (sums: Sum[]) => !canHold(sums, new Map([[target, Number(verdict === SAFE)]]));
  let sums: NumberSum[] = [];
  for (let reached = [target]; !proves(sums);) {
    const numbers = [...new Set(reached.flatMap((cell) => neighbours[cell]))].filter(
      (cell) => knowledge.isFrontier(cell) && !sums.some(({ number }) => number === cell),
    );
    if (numbers.length === 0 || sums.length > LONGEST_CHAIN) return undefined;
    const ring = numbers.map((number) => ({
      number,
      cells: knowledge.unknownAround(number),
      mines: knowledge.needs(number),
    }));
    sums.push(...ring);
    reached = ring.flatMap(({ cells }) => cells);
  }
  for (const sum of [...sums].reverse()) {
    const without = sums.filter((other) => other !== sum);
    if (proves(without)) sums = without;
  }
  return sums.map(({ number }) => number);
}
