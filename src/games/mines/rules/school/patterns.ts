import { neighbourTable, type Cell } from '../board/board';
import { Explainer, type Deduction } from '../solver/explainer';
import { MINE, SAFE, type View } from '../solver/knowledge';
import type { Odds } from '../solver/odds';
import type { Position } from '../board/position';
import { LESSON_IDS, type LessonId } from './lessons';

function isStraight({ width }: View, cells: Cell[]): boolean {
  const isOne = (placeOf: (cell: Cell) => number) => new Set(cells.map(placeOf)).size === 1;
  return isOne((cell) => cell % width) || isOne((cell) => Math.floor(cell / width));
}

/** The numbers in a straight line from one cell through its neighbour, four at the most. */
function lineOf(view: View, from: Cell, through: Cell): string {
  const line = [from];
  const goesOn = (cell: Cell) => neighbourTable(view)[cell].includes(cell + through - from);
  while (line.length < 4 && goesOn(line[line.length - 1]))
    line.push(line[line.length - 1] + through - from);
  return line.map((cell) => view.clues[cell]).join('-');
}

function lessonOf(view: View, { reason, numbers, needs, mines, reach }: Deduction): LessonId {
  if (reason !== 'pair')
    return ({ single: 'first', chain: 'chains', count: 'count' } as const)[reason];
  if (mines.length > 0) return 'reduction';
  if (!isStraight(view, reach.flat())) return 'corners';
  if (needs[0] === needs[1]) return '1-1';
  const line = lineOf(view, numbers[1], numbers[0]);
  return line.startsWith('1-2-1') ? '1-2-1' : line === '1-2-2-1' ? line : '1-2';
}

/** The lesson of the hardest of these steps. */
export const lessonFor = (view: View, steps: Deduction[]): LessonId =>
  LESSON_IDS[Math.max(0, ...steps.map((step) => LESSON_IDS.indexOf(lessonOf(view, step))))];

/** The hardest idea that comes up while all that is certain is marked, the plainest first. */
export function lessonNeededFor(position: Position, odds: Odds): LessonId {
  const explainer = new Explainer(position, position.flags, odds);
  const steps: Deduction[] = [];
  for (let certain; (certain = explainer.certain).length > 0;) {
    let round = [...explainer.singles(SAFE), ...explainer.singles(MINE)];
    if (round.length === 0) round = explainer.pairs();
    if (round.length === 0) round = [explainer.longer(certain)];
    round.forEach((step) => explainer.accept(step));
    steps.push(...round);
  }
  if (steps.length === 0) return 'guess';
  const isChorded = ({ reason, verdict, mines }: Deduction) =>
    reason === 'single' && verdict === SAFE && mines.length > 0;
  return steps.every(isChorded) ? 'chord' : lessonFor(position, steps);
}
