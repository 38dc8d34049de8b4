import type { Cell } from '../board/board';
import { outside, type Constraint } from './constraint';
import { MINE, SAFE } from './knowledge';

/** What one constraint, or two together, would force. */
export interface Consequence {
  constraints: Constraint[];
  cells: Cell[];
  verdict: number;
}

/** What would follow if a cell were the opposite of its verdict, and which constraints would then be broken. */
export interface ContradictionProof {
  consequences: Consequence[];
  broken: Constraint[];
  hasTooMany: boolean;
}

/** A proof with more steps is too long to follow, so the hint gives one sentence instead. */
const MOST_CONSEQUENCES = 8;

function consequencesBehind(broken: Constraint[], consequences: Consequence[]): Consequence[] {
  const used = new Set(broken.flatMap(({ cells }) => cells));
  const needed: Consequence[] = [];
  for (const consequence of [...consequences].reverse()) {
    const cells = consequence.cells.filter((cell) => used.has(cell));
    if (cells.length === 0) continue;
    needed.unshift({ ...consequence, cells });
    for (const constraint of consequence.constraints)
      constraint.cells.forEach((cell) => used.add(cell));
  }
  return needed;
}

/**
 * Finds the simplest contradiction, or else the simplest consequences. `left` is `constraints` without the supposed
 * cells.
 */
function nextFrom(
  constraints: Constraint[],
  left: Constraint[],
): Omit<ContradictionProof, 'consequences'> | Consequence[] {
  for (const [index, { cells, mines }] of left.entries())
    if (mines < 0 || mines > cells.length)
      return { broken: [constraints[index]], hasTooMany: mines < 0 };
  for (const [index, { cells, mines }] of left.entries())
    if (cells.length > 0 && (mines === 0 || mines === cells.length))
      return [{ constraints: [constraints[index]], cells, verdict: mines === 0 ? SAFE : MINE }];
  let consequences: Consequence[] = [];
  for (const [first, more] of left.entries())
    for (const [second, fewer] of left.entries()) {
      const own = outside(more.cells, fewer.cells);
      const surplus = more.mines - fewer.mines;
      if (first === second || own.length === more.cells.length || surplus < own.length) continue;
      const pair = [constraints[first], constraints[second]];
      if (surplus > own.length) return { broken: pair, hasTooMany: false };
      if (consequences.length === 0)
        consequences = [
          { constraints: pair, cells: own, verdict: MINE },
          { constraints: pair, cells: outside(fewer.cells, more.cells), verdict: SAFE },
        ].filter(({ cells }) => cells.length > 0);
    }
  return consequences;
}

/**
 * Supposes that `target` is not what `verdict` says, and reasons from single constraints and pairs. Returns undefined
 * if that gives no short proof.
 */
export function proveByContradiction(
  constraints: Constraint[],
  target: Cell,
  verdict: number,
): ContradictionProof | undefined {
  const supposed = new Map([[target, verdict === SAFE ? MINE : SAFE]]);
  const consequences: Consequence[] = [];
  for (;;) {
    const left = constraints.map(({ cells, mines }) => ({
      cells: cells.filter((cell) => !supposed.has(cell)),
      mines: mines - cells.filter((cell) => supposed.get(cell) === MINE).length,
    }));
    const next = nextFrom(constraints, left);
    if ('broken' in next) {
      const needed = consequencesBehind(next.broken, consequences);
      return needed.length <= MOST_CONSEQUENCES ? { ...next, consequences: needed } : undefined;
    }
    if (next.length === 0) return undefined;
    for (const consequence of next)
      consequence.cells.forEach((cell) => supposed.set(cell, consequence.verdict));
    consequences.push(...next);
  }
}
