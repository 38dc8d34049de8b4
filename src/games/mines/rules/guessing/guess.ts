import { log } from '../../../../engine/exact-math';
import type { Cell } from '../board/board';
import type { BoardView } from '../board/view';
import { withinBudget } from '../solver/budget';
import { isUncertain, type Odds } from '../solver/odds';
import { GuessContext } from './context';
import { Endgame } from './endgame';
import { unavoidableRisks } from './fifty-fifty';
import { areasOf, layoutsIn } from './layouts';
import { lookaheadOf } from './lookahead';

export interface Guess {
  cell: Cell;
  /**
   * `forced` is a risk that no later number can reduce. `endgame` wins the most layouts. `lookahead` is safest over
   * two moves.
   */
  why: 'forced' | 'endgame' | 'lookahead';
  /** The chance of winning the game with the best play, where that is known. */
  winChance?: number;
}

const LARGEST_POCKET = 24;
const MOST_LAYOUTS = 2000;
const MOST_LOOKED_AT = 24;
/** 50/50s overlap, so only this share of their risk is counted as unavoidable. */
const UNAVOIDABLE_SHARE = 0.9;
const WORK = { pocket: 300_000, fiftyFifties: 1_000_000, lookahead: 3_000_000, endgame: 6_000_000 };

/**
 * A walled-in area with a known number of mines does not depend on the rest of the board, so it is solved by itself.
 */
function guessInPocket(context: GuessContext, area: Cell[]): Cell | undefined {
  const mines = area.reduce((sum, cell) => sum + context.chances[cell], 0);
  if (area.length > LARGEST_POCKET || Math.abs(mines - Math.round(mines)) > 1e-9) return undefined;
  const budget = { work: WORK.pocket };
  const layouts = withinBudget(() => layoutsIn(context, area, undefined, budget));
  const minesIn = (layout: Uint8Array) => layout.reduce((sum, mine) => sum + mine, 0);
  if (!layouts?.every((layout) => minesIn(layout) === Math.round(mines))) return undefined;
  const best = new Endgame(context, area, layouts, budget).bestGuess();
  return best?.chance === undefined ? undefined : best.cell;
}

/**
 * Sorts the cells with the safest first. Among equally safe cells, one with few unknown neighbours gives the most
 * information.
 */
function ranked(context: GuessContext, unavoidableRisk: (cell: Cell) => number): Cell[] {
  const { chances, neighbours, uncertain } = context;
  const isInterior = new Uint8Array(chances.length);
  for (const cell of uncertain) isInterior[cell] = Number(!context.touchesNumber(cell));
  const ranks = new Map<number, Cell>();
  for (const cell of uncertain) {
    let rank = chances[cell] - unavoidableRisk(cell);
    let isRemote = isInterior[cell] === 1;
    for (const other of neighbours[cell]) {
      if (!isUncertain(chances[other])) continue;
      rank += isInterior[other] ? 0.009 : 0.001;
      isRemote &&= isInterior[other] === 1;
    }
    // Cells that are far from every number are alike, so one cell of each rank is enough.
    const key = isRemote ? rank : rank + 1e-12 * (cell + 1);
    if (!ranks.has(key)) ranks.set(key, cell);
  }
  return [...ranks].sort(([a], [b]) => a - b).map(([, cell]) => cell);
}

function byLookahead(context: GuessContext): Guess {
  const { chances, odds } = context;
  const risks = unavoidableRisks(context, { work: odds.exact ? WORK.fiftyFifties : 0 });
  const unavoidableRisk = (cell: Cell) => UNAVOIDABLE_SHARE * (risks.get(cell)?.chance ?? 0);
  const cells = ranked(context, unavoidableRisk);
  const forced = cells.find((cell) => risks.get(cell)?.isForced);
  if (forced !== undefined) return { cell: forced, why: 'forced' };
  const budget = { work: odds.exact ? WORK.lookahead : 0 };
  let best = { cell: cells[0], score: 0 };
  for (const cell of cells.slice(0, MOST_LOOKED_AT)) {
    const credit = 1 + unavoidableRisk(cell) / (1 - chances[cell]);
    const score = credit * lookaheadOf(context, cell, best.score / credit, budget);
    if (score > best.score + 1e-9) best = { cell, score };
  }
  return { cell: best.cell, why: 'lookahead' };
}

function byEndgame(context: GuessContext, favourite: Cell): Guess | undefined {
  const { view, knowledge, uncertain, odds } = context;
  if (!odds.exact || odds.logLayouts > log(MOST_LAYOUTS)) return undefined;
  const budget = { work: WORK.endgame };
  const mines = view.mineCount - knowledge.knownMines;
  const layouts = withinBudget(() => layoutsIn(context, uncertain, mines, budget));
  const best = layouts && new Endgame(context, uncertain, layouts, budget).bestGuess(favourite);
  return best && { cell: best.cell, why: 'endgame', winChance: best.chance };
}

/** Chooses a guess in a position where no closed cell is known to be safe, and some are uncertain. */
export function bestGuess(view: BoardView, odds: Odds): Guess {
  const context = new GuessContext(view, odds);
  const areas = odds.exact ? areasOf(context) : [];
  for (const area of areas.length > 1 ? areas : []) {
    const cell = guessInPocket(context, area);
    if (cell !== undefined) return { cell, why: 'forced' };
  }
  const guess = byLookahead(context);
  return (guess.why === 'lookahead' && byEndgame(context, guess.cell)) || guess;
}
