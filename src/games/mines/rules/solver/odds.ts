import { clamp } from '../../../../core/geometry';
import { exp, log } from '../../../../engine/exact-math';
import { NO_CLUE, type BoardView } from '../board/view';
import { withinBudget, type Budget } from './budget';
import { Knowledge, MINE, UNKNOWN } from './knowledge';
import { chanceOf, LayoutCounter, zeros, type Weights } from './layout-counter';
import { regionsOf } from './regions';

export interface Odds {
  /** Each cell's chance of being a mine. A chance of 0 or 1 is certain, even when the others are estimates. */
  chances: Float64Array;
  exact: boolean;
  /**
   * The logarithm of the number of layouts that fit. It is minus infinity if none fits, and 0 if the odds are
   * estimates.
   */
  logLayouts: number;
}

export const WORK_LIMIT = 20_000_000;

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  while (logFactorials.length <= n)
    logFactorials.push(logFactorials[logFactorials.length - 1] + log(logFactorials.length));
  return k < 0 || k > n ? -Infinity : logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

/** Scales the largest weight to 1. A weight above 0 stays above 0, so that underflow makes nothing look certain. */
function normalised(weights: Weights): Weights {
  const peak = weights.reduce((most, weight) => Math.max(most, weight), 0);
  return weights.map((weight) => (weight > 0 ? Math.max(weight / peak, 1e-100) : 0));
}

function convolve(a: Weights, b: Weights): Weights {
  const sums = zeros(a.length + b.length - 1);
  b.forEach((weight, j) => {
    if (weight > 0) for (let k = 0; k < a.length; k++) sums[k + j] += a[k] * weight;
  });
  return sums;
}

/** For each offset, the sum of `weights[k] * rest[k + offset]`. */
function correlate(weights: Weights, rest: Weights): Weights {
  const sums = zeros(rest.length - weights.length + 1);
  weights.forEach((weight, k) => {
    if (weight > 0)
      for (let offset = 0; offset < sums.length; offset++)
        sums[offset] += weight * rest[k + offset];
  });
  return sums;
}

/** Fills in the chances of the unknown cells, and returns the logarithm of the number of layouts. */
function count(
  knowledge: Knowledge,
  minesLeft: number,
  chances: Float64Array,
  budget: Budget,
): number {
  // Weighing each mine by the board's odds keeps the sums of a large board within a double's range.
  const odds = clamp(
    (minesLeft + 1) / Math.max(1, knowledge.unknownCount - minesLeft + 1),
    0.05,
    4,
  );
  const regions = regionsOf(knowledge);
  const counters = regions.map((region) => new LayoutCounter(region, knowledge, odds, budget));
  if (counters.some(({ totals }) => totals.length === 0)) return -Infinity;
  const interior = regions
    .flat()
    .reduce((cells, group) => cells - group.cells.length, knowledge.unknownCount);

  let logScale = 0;
  const before = [[1]];
  for (const { totals } of counters) {
    const sums = convolve(before[before.length - 1], totals);
    logScale += log(Math.max(...sums));
    before.push(normalised(sums));
  }
  const frontier = before[counters.length];
  const logs = frontier.map((weight, k) =>
    weight > 0 ? logChoose(interior, minesLeft - k) - k * log(odds) : -Infinity,
  );
  const peak = Math.max(...logs);
  if (peak === -Infinity) return peak;
  let rest = logs.map((each) => (each === -Infinity ? 0 : Math.max(exp(each - peak), 1e-100)));
  const sum = (factor: (mines: number) => number) =>
    frontier.reduce((total, weight, k) => total + weight * rest[k] * factor(minesLeft - k), 0);
  const logLayouts = log(sum(() => 1)) + peak + logScale;
  const interiorChance = chanceOf(
    sum((mines) => mines),
    sum((mines) => interior - mines),
  );
  for (let cell = 0; cell < chances.length; cell++)
    if (knowledge.states[cell] === UNKNOWN) chances[cell] = interiorChance;
  for (let index = counters.length - 1; index >= 0; index--) {
    counters[index].chances(correlate(before[index], rest), ({ cells }, chance) =>
      cells.forEach((cell) => (chances[cell] = chance)),
    );
    rest = normalised(correlate(counters[index].totals, rest));
  }
  return logLayouts;
}

/**
 * Estimates the chances. Each round scales those around every number so that they add up to the mines that it needs.
 */
function estimate(knowledge: Knowledge, minesLeft: number, chances: Float64Array): void {
  const all = [...chances.keys()];
  const sets = all
    .filter((cell) => knowledge.isFrontier(cell))
    .map((number) => ({ cells: knowledge.unknownAround(number), mines: knowledge.needs(number) }));
  const unknown = all.filter((cell) => knowledge.states[cell] === UNKNOWN);
  for (const cell of unknown) chances[cell] = 0.5;
  for (let round = 0; round < 40; round++) {
    for (const { cells, mines } of [{ cells: unknown, mines: minesLeft }, ...sets]) {
      const expected = cells.reduce((sum, cell) => sum + chances[cell], 0);
      const up = mines / expected;
      const down = (cells.length - mines) / (cells.length - expected);
      for (const cell of cells)
        chances[cell] = clamp(chanceOf(chances[cell] * up, (1 - chances[cell]) * down), 0.01, 0.99);
    }
  }
}

/** Whether a cell with this chance is neither certainly safe nor certainly a mine. */
export const isUncertain = (chance: number) => chance > 0 && chance < 1;

/** The chance of a mine in every cell, over all layouts that fit the numbers and the mine count. */
export const oddsOf = (view: BoardView, budget?: Budget) =>
  oddsFrom(Knowledge.of(view), view.mineCount, budget);

/** As `oddsOf`, but closed cells may be known or assumed. It adds its deductions to `knowledge`. */
export function oddsFrom(
  knowledge: Knowledge,
  mineCount: number,
  budget = { work: WORK_LIMIT },
): Odds {
  knowledge.deduce();
  const minesLeft = mineCount - knowledge.knownMines;
  const chances = new Float64Array(knowledge.clues.length);
  let fits = minesLeft >= 0 && minesLeft <= knowledge.unknownCount;
  for (let cell = 0; cell < chances.length; cell++) {
    if (knowledge.states[cell] === MINE) chances[cell] = 1;
    if (knowledge.clues[cell] === NO_CLUE) continue;
    const needs = knowledge.needs(cell);
    if (needs < 0 || needs > knowledge.unknowns[cell]) fits = false;
  }
  budget.work -= 20 * chances.length;
  const logLayouts = fits
    ? withinBudget(() => count(knowledge, minesLeft, chances, budget))
    : -Infinity;
  if (logLayouts === undefined) estimate(knowledge, minesLeft, chances);
  return { chances, exact: logLayouts !== undefined, logLayouts: logLayouts ?? 0 };
}
