import type { Cell } from '../board/board';
import { TooMuchWork, type Budget } from '../solver/census';
import type { Dilemma } from './dilemma';

/** Sets of doubtful cells that neither touch nor share a number, in the order in which they link up. */
export function areasOf(dilemma: Dilemma): Cell[][] {
  const { neighbours, inDoubt, knowledge } = dilemma;
  const waiting = new Set(inDoubt);
  const areas: Cell[][] = [];
  for (const first of waiting) {
    const area = [first];
    waiting.delete(first);
    for (const cell of area)
      for (const other of neighbours[cell])
        for (const linked of dilemma.isOpen(other) ? knowledge.unknownAround(other) : [other])
          if (waiting.delete(linked)) area.push(linked);
    areas.push(area);
  }
  return areas;
}

/** Every way to lay mines in whole areas, with 1 for a mine in each of `cells`. Without `mines`, any number of them. */
export function layoutsIn(
  dilemma: Dilemma,
  cells: Cell[],
  mines: number | undefined,
  budget: Budget,
): Uint8Array[] {
  const { knowledge, neighbours } = dilemma;
  const numbers = cells.map((cell) => neighbours[cell].filter((other) => dilemma.isOpen(other)));
  // The cells at the numbers come first, since they are where a layout goes wrong.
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
