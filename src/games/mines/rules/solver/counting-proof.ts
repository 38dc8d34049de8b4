import type { Cell } from '../board/board';
import { outside, type Constraint } from './constraint';
import { MINE, SAFE } from './knowledge';

/** Numbers that share no cell. Their mines can be added up, which leaves a known count of mines for the `rest`. */
export interface CountingProof {
  constraints: Constraint[];
  rest: Cell[];
  verdict: number;
}

const MOST_TRIES = 2000;

/** Finds numbers that leave either no mines or only mines for the other cells, of which one must be in `targets`. */
export function proveByCounting(
  numbers: Constraint[],
  count: Constraint,
  targets: Cell[],
): CountingProof | undefined {
  let tries = MOST_TRIES;
  function from(
    first: number,
    constraints: Constraint[],
    rest: Cell[],
    mines: number,
  ): CountingProof | undefined {
    if (tries-- <= 0 || !rest.some((cell) => targets.includes(cell))) return undefined;
    if (mines === 0 || mines === rest.length)
      return { constraints, rest, verdict: mines === 0 ? SAFE : MINE };
    for (let index = first; index < numbers.length; index++) {
      const constraint = numbers[index];
      const found =
        constraint.cells.every((cell) => rest.includes(cell)) &&
        from(
          index + 1,
          [...constraints, constraint],
          outside(rest, constraint.cells),
          mines - constraint.mines,
        );
      if (found) return found;
    }
    return undefined;
  }
  return from(0, [], count.cells, count.mines);
}
