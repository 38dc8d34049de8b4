import type { Cell } from '../board/board';
import type { Budget } from '../solver/budget';
import { SAFE } from '../solver/knowledge';
import type { GuessContext } from './context';

/** The next move is judged by this many of its safest cells. Each weighs `FADE` times as much as the one before. */
const CELLS_WEIGHED = 6;
const FADE = 0.5;
/** A guess after which logic can go on is worth a little more than its odds alone. */
const PROGRESS_BONUS = 0.02;

/**
 * Whether opening a cell would give information. If the expected number of mines in and around it is whole, that
 * number is nearly always fixed.
 */
function isInformative({ neighbours }: GuessContext, chances: Float64Array, cell: Cell): boolean {
  let mines = chances[cell];
  for (const other of neighbours[cell]) mines += chances[other];
  return Math.abs(mines - Math.round(mines)) > 1e-7;
}

/** How safe the next move is, among the cells that can give information. */
function nextMoveSafety(context: GuessContext, chances: Float64Array, opened: Cell): number {
  const risks: number[] = [];
  let safest = 1;
  for (const cell of context.uncertain) {
    const chance = chances[cell];
    if (cell === opened || chance >= (risks[CELLS_WEIGHED - 1] ?? 1)) continue;
    if (chance > 0) safest = Math.min(safest, chance);
    if (!isInformative(context, chances, cell)) continue;
    let place = Math.min(risks.length, CELLS_WEIGHED - 1);
    for (; place > 0 && risks[place - 1] > chance; place--) risks[place] = risks[place - 1];
    risks[place] = chance;
  }
  if (risks.length === 0) return safest === 1 ? 1 + PROGRESS_BONUS : 1 - safest;
  const risk = risks.reduceRight((later, own) => (1 - FADE) * own + FADE * later);
  return 1 - risk + (risks[0] === 0 ? PROGRESS_BONUS : 0);
}

/**
 * The chance of surviving this guess and the next, over every number that the cell could show.
 * It is 0 for a cell that can show only one, and for one that cannot reach `toBeat`.
 */
export function lookaheadOf(
  context: GuessContext,
  cell: Cell,
  toBeat: number,
  budget: Budget,
): number {
  const { chances, neighbours } = context;
  const around = neighbours[cell].map((other) => chances[other]);
  const expected = around.reduce((sum, chance) => sum + chance, 0);
  const least = around.filter((chance) => chance === 1).length;
  const most = around.filter(Boolean).length;
  // The likeliest numbers come first, so that a poor cell is rejected early.
  const clues = Array.from({ length: most - least + 1 }, (_, more) => least + more).sort(
    (a, b) => Math.abs(a - expected) - Math.abs(b - expected),
  );
  const safety = 1 - chances[cell];
  let lookahead = 0;
  let unseen = safety;
  for (const clue of clues) {
    if (lookahead + unseen * (1 + PROGRESS_BONUS) <= toBeat) return 0;
    if (unseen < 0.002) break;
    const after = context.suppose((knowledge) => {
      knowledge.settle(cell, SAFE);
      knowledge.reveal(cell, clue);
    }, budget);
    if (!after || after.likelihood > safety - 1e-9) return 0;
    if (after.likelihood > 0)
      lookahead += after.likelihood * nextMoveSafety(context, after.chances, cell);
    unseen -= after.likelihood;
  }
  return lookahead + 0.9 * unseen;
}
