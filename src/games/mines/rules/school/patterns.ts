import { neighbourTable, type Cell } from '../board/board';
import type { Position } from '../board/position';
import type { BoardView } from '../board/view';
import { Explainer, type Deduction } from '../solver/explainer';
import { MINE, SAFE } from '../solver/knowledge';
import type { Odds } from '../solver/odds';
import { LESSON_IDS, type LessonId } from './lessons';

function isStraight({ width }: BoardView, cells: Cell[]): boolean {
  const isOne = (placeOf: (cell: Cell) => number) => new Set(cells.map(placeOf)).size === 1;
  return isOne((cell) => cell % width) || isOne((cell) => Math.floor(cell / width));
}

/** Up to four numbers in a straight line that starts at `from` and goes on through its neighbour, such as `1-2-1`. */
function lineOf(view: BoardView, from: Cell, through: Cell): string {
  const line = [from];
  const goesOn = (cell: Cell) => neighbourTable(view)[cell].includes(cell + through - from);
  while (line.length < 4 && goesOn(line[line.length - 1]))
    line.push(line[line.length - 1] + through - from);
  return line.map((cell) => view.clues[cell]).join('-');
}

function lessonOf(
  view: BoardView,
  { reason, numbers, needs, mines, unknowns }: Deduction,
): LessonId {
  if (reason !== 'pair')
    return ({ single: 'first', chain: 'chains', count: 'count' } as const)[reason];
  if (mines.length > 0) return 'reduction';
  if (!isStraight(view, unknowns.flat())) return 'corners';
  if (needs[0] === needs[1]) return '1-1';
  const line = lineOf(view, numbers[1], numbers[0]);
  return line.startsWith('1-2-1') ? '1-2-1' : line === '1-2-2-1' ? line : '1-2';
}

/** The lesson of the hardest of these steps. */
export const lessonFor = (view: BoardView, steps: Deduction[]): LessonId =>
  LESSON_IDS[Math.max(0, ...steps.map((step) => LESSON_IDS.indexOf(lessonOf(view, step))))];

/** The hardest lesson that is needed to mark every certain cell, if the simplest deductions are always made first. */
export function lessonNeededFor(position: Position, odds: Odds): LessonId {
  const explainer = new Explainer(position, position.flags, odds);
  const steps: Deduction[] = [];
  for (let certain; (certain = explainer.certain).length > 0;) {
    let round = [...explainer.singles(SAFE), ...explainer.singles(MINE)];
    if (round.length === 0) round = explainer.pairs();
    if (round.length === 0) round = [explainer.longProof(certain)];
    round.forEach((step) => explainer.accept(step));
    steps.push(...round);
  }
  if (steps.length === 0) return 'guess';
  const isChorded = ({ reason, verdict, mines }: Deduction) =>
    reason === 'single' && verdict === SAFE && mines.length > 0;
  return steps.every(isChorded) ? 'chord' : lessonFor(position, steps);
}
