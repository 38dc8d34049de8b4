import { log } from '../../../../engine/exact-math';
import type { Cell } from '../board/board';
import { ifAffordable } from '../solver/census';
import type { View } from '../solver/knowledge';
import { isInDoubt, type Odds } from '../solver/odds';
import { unavoidableRisks } from './coin-flips';
import { Endgame } from './endgame';
import { areasOf, layoutsIn } from './layouts';
import { outlookOf } from './outlook';
import { Dilemma } from './dilemma';

export interface Guess {
  cell: Cell;
  /** `forced` is a risk that no later number can lessen, and `endgame` wins most layouts. */
  why: 'forced' | 'endgame' | 'outlook';
  /** The chance of winning the game with the best play, where that is known. */
  winChance?: number;
}

const LARGEST_POCKET = 24;
const MOST_LAYOUTS = 2000;
const MOST_LOOKED_AT = 24;
/** Coin flips overlap, so not all of their risk is counted as free. */
const FREE_SHARE = 0.9;
const WORK = { pocket: 300_000, coinFlips: 1_000_000, outlook: 3_000_000, endgame: 6_000_000 };

/** A walled-in area with a known number of mines is a game of its own. */
function guessInPocket(dilemma: Dilemma, area: Cell[]): Cell | undefined {
  const mines = area.reduce((sum, cell) => sum + dilemma.chances[cell], 0);
  if (area.length > LARGEST_POCKET || Math.abs(mines - Math.round(mines)) > 1e-9) return undefined;
  const budget = { work: WORK.pocket };
  const layouts = ifAffordable(() => layoutsIn(dilemma, area, undefined, budget));
  const minesIn = (layout: Uint8Array) => layout.reduce((sum, mine) => sum + mine, 0);
  if (!layouts?.every((layout) => minesIn(layout) === Math.round(mines))) return undefined;
  const best = new Endgame(dilemma, area, layouts, budget).bestGuess();
  return best?.chance === undefined ? undefined : best.cell;
}

/** The safest cells first. Of equally safe ones, those with few unknown neighbours away from the numbers tell the most. */
function ranked(dilemma: Dilemma, freeRisk: (cell: Cell) => number): Cell[] {
  const { chances, neighbours, inDoubt } = dilemma;
  const isInland = new Uint8Array(chances.length);
  for (const cell of inDoubt) isInland[cell] = Number(!dilemma.touchesNumber(cell));
  const ranks = new Map<number, Cell>();
  for (const cell of inDoubt) {
    let rank = chances[cell] - freeRisk(cell);
    let isRemote = isInland[cell] === 1;
    for (const other of neighbours[cell]) {
      if (!isInDoubt(chances[other])) continue;
      rank += isInland[other] ? 0.009 : 0.001;
      isRemote &&= isInland[other] === 1;
    }
    // Cells far from every number are alike, so one of each rank stands for all.
    const key = isRemote ? rank : rank + 1e-12 * (cell + 1);
    if (!ranks.has(key)) ranks.set(key, cell);
  }
  return [...ranks].sort(([a], [b]) => a - b).map(([, cell]) => cell);
}

function byOutlook(dilemma: Dilemma): Guess {
  const { chances, odds } = dilemma;
  const risks = unavoidableRisks(dilemma, { work: odds.exact ? WORK.coinFlips : 0 });
  const freeRisk = (cell: Cell) => FREE_SHARE * (risks.get(cell)?.chance ?? 0);
  const cells = ranked(dilemma, freeRisk);
  const forced = cells.find((cell) => risks.get(cell)?.isForced);
  if (forced !== undefined) return { cell: forced, why: 'forced' };
  const budget = { work: odds.exact ? WORK.outlook : 0 };
  let best = { cell: cells[0], score: 0 };
  for (const cell of cells.slice(0, MOST_LOOKED_AT)) {
    const credit = 1 + freeRisk(cell) / (1 - chances[cell]);
    const score = credit * outlookOf(dilemma, cell, best.score / credit, budget);
    if (score > best.score + 1e-9) best = { cell, score };
  }
  return { cell: best.cell, why: 'outlook' };
}

function byEndgame(dilemma: Dilemma, favourite: Cell): Guess | undefined {
  const { view, knowledge, inDoubt, odds } = dilemma;
  if (!odds.exact || odds.logLayouts > log(MOST_LAYOUTS)) return undefined;
  const budget = { work: WORK.endgame };
  const mines = view.mineCount - knowledge.knownMines;
  const layouts = ifAffordable(() => layoutsIn(dilemma, inDoubt, mines, budget));
  const best = layouts && new Endgame(dilemma, inDoubt, layouts, budget).bestGuess(favourite);
  return best && { cell: best.cell, why: 'endgame', winChance: best.chance };
}

/** For a position in which no closed cell is known to be safe, and some are in doubt. */
export function bestGuess(view: View, odds: Odds): Guess {
  const dilemma = new Dilemma(view, odds);
  const areas = odds.exact ? areasOf(dilemma) : [];
  for (const area of areas.length > 1 ? areas : []) {
    const cell = guessInPocket(dilemma, area);
    if (cell !== undefined) return { cell, why: 'forced' };
  }
  const guess = byOutlook(dilemma);
  return (guess.why === 'outlook' && byEndgame(dilemma, guess.cell)) || guess;
}
