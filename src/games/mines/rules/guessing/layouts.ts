import type { Cell } from '../board/board';
import { TooMuchWork, type Budget } from '../solver/budget';
import type { GuessContext } from './context';

/** Splits the uncertain cells into areas that neither touch each other nor share a number. */
export function areasOf(context: GuessContext): Cell[][] {
  const { neighbours, uncertain, knowledge } = context;
  const waiting = new Set(uncertain);
  const areas: Cell[][] = [];
  for (const first of waiting) {
    const area = [first];
    waiting.delete(first);
    for (const cell of area)
      for (const other of neighbours[cell])
        for (const linked of context.isOpen(other) ? knowledge.unknownAround(other) : [other])
          if (waiting.delete(linked)) area.push(linked);
    areas.push(area);
  }
  return areas;
}

/**
 * Every layout of `cells`, which must be whole areas. A layout has 1 for each mine. If `mines` is undefined, it may
 * have any number of them.
 */
export function layoutsIn(
  context: GuessContext,
  cells: Cell[],
  mines: number | undefined,
  budget: Budget,
): Uint8Array[] {
  const { knowledge, neighbours } = context;
  const numbers = cells.map((cell) => neighbours[cell].filter((other) => context.isOpen(other)));
  // The cells beside numbers come first, so that a layout that does not fit is rejected early.
  const order = [...cells.keys()].sort(
    (a, b) => Math.sign(numbers[b].length) - Math.sign(numbers[a].length),
  );
  const needs = knowledge.clues.map((_, cell) => knowledge.needs(cell));
  const room = knowledge.unknowns.slice();
  const layout = new Uint8Array(cells.length);
  const layouts = [] as Uint8Array[];

  function lay(depth: number, laid: number): void {
    if (mines !== undefined && (laid > mines || laid + cells.length - depth < mines)) return;
    if ((budget.work -= depth === cells.length ? 10 * depth : 10) < 0) throw new TooMuchWork();
    if (depth === cells.length) return void layouts.push(layout.slice());
    const around = numbers[order[depth]];
    for (const number of around) room[number]--;
    layout[order[depth]] = 0;
    if (around.every((number) => needs[number] <= room[number])) lay(depth + 1, laid);
    for (const number of around) needs[number]--;
    layout[order[depth]] = 1;
    if (around.every((number) => needs[number] >= 0)) lay(depth + 1, laid + 1);
    for (const number of around) {
      needs[number]++;
      room[number]++;
    }
  }

  lay(0, 0);
  return layouts;
}
