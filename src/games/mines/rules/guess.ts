import { neighbourTable, type Cell } from './board';
import { NO_CLUE, type View } from './knowledge';
import { oddsOf, type Odds } from './odds';

/** Cells that are this much less safe than the safest are not worth a look. */
const WORTH_A_LOOK = 0.9;
const MOST_LOOKED_AT = 10;
const LOOKING_AHEAD_WORK = 1_500_000;
/** A guess that lets logic go on is worth a little more than its bare odds. */
const PROGRESS_BONUS = 0.05;

/** The best chance of surviving the move after this one, and whether that move is certain. */
function nextSafety({ clues }: View, { chances }: Odds): number {
  let least = 1;
  for (let cell = 0; cell < clues.length; cell++)
    if (clues[cell] === NO_CLUE && chances[cell] < least) least = chances[cell];
  return least === 0 || least === 1 ? 1 + PROGRESS_BONUS : 1 - least;
}

/** The chance of surviving this guess and the next, over every number that the cell could show. */
function outlookOf(
  view: View,
  odds: Odds,
  cell: Cell,
  toBeat: number,
  budget: { work: number },
): number {
  const around = neighbourTable(view)[cell].map((other) => odds.chances[other]);
  const clues = view.clues.slice();
  let [outlook, unseen] = [0, 1 - odds.chances[cell]];
  for (
    let clue = around.filter((chance) => chance === 1).length;
    clue <= around.filter(Boolean).length;
    clue++
  ) {
    // What is left is small or cannot catch up, so it is not worked out.
    if (unseen < 0.01 || outlook + unseen * (1 + PROGRESS_BONUS) <= toBeat) break;
    clues[cell] = clue;
    const after = oddsOf({ ...view, clues }, budget);
    if (!after.exact) return 0;
    const fraction = Math.exp(after.logLayouts - odds.logLayouts);
    if (fraction > 0) outlook += fraction * nextSafety({ ...view, clues }, after);
    unseen -= fraction;
  }
  return outlook + (unseen < 0.01 ? unseen * 0.8 : 0);
}

export function bestGuess(view: View, odds: Odds): Cell {
  const { chances } = odds;
  const neighbours = neighbourTable(view);
  const isOpen = (cell: Cell) => view.clues[cell] !== NO_CLUE;
  const isInland = (cell: Cell) => !neighbours[cell].some(isOpen);
  const unsettled = (cell: Cell) =>
    neighbours[cell].filter((other) => chances[other] > 0 && chances[other] < 1);
  const hidden = [...chances.keys()].filter((cell) => !isOpen(cell) && chances[cell] < 1);
  const safest = hidden.reduce((least, cell) => Math.min(least, chances[cell]), 1);
  // Of equally safe cells, those with few unknown neighbours away from the numbers tell the most.
  const ranked = hidden
    .filter((cell) => 1 - chances[cell] >= WORTH_A_LOOK * (1 - safest))
    .map((cell) => ({
      cell,
      rank:
        chances[cell] +
        0.008 * unsettled(cell).filter(isInland).length +
        0.001 * unsettled(cell).length,
    }))
    .sort((a, b) => a.rank - b.rank);

  const budget = { work: odds.exact ? LOOKING_AHEAD_WORK : 0 };
  let best = { cell: ranked[0].cell, outlook: 0 };
  for (const { cell } of ranked.slice(0, MOST_LOOKED_AT)) {
    if (budget.work <= 0) break;
    const outlook = outlookOf(view, odds, cell, best.outlook, budget);
    if (outlook > best.outlook + 1e-9) best = { cell, outlook };
  }
  return best.cell;
}
