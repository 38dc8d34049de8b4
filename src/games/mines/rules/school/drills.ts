import { clamp, range } from '../../../../core/geometry';
import type { Size } from '../../../../core/limits';
import type { Random } from '../../../../core/random';
import { makeBoard, type Board, type Cell } from '../board/board';
import { fieldOf, play } from '../board/field';
import type { Position } from '../board/position';
import { viewOf } from '../board/view';
import { deal } from '../dealing/deal';
import { bestGuess } from '../guessing/guess';
import { Knowledge, MINE, SAFE } from '../solver/knowledge';
import { isUncertain, oddsOf, type Odds } from '../solver/odds';
import { LESSON_IDS, type LessonId } from './lessons';
import { lessonNeededFor } from './patterns';

const SOURCE = { width: 16, height: 16, mines: 48, noGuess: false };
const CROPS_PER_MOMENT = 6;
const TO_MARK = { min: 2, max: 7 };
/** The best guess must be safer than the next by this much, so that a person can see the difference. */
const LEAST_LEAD = 0.1;

/** Plays a whole board, and yields each moment at which single numbers get stuck. */
function* stuckMomentsIn(board: Board, first: Cell, random: Random) {
  const knowledge = new Knowledge(board);
  for (let cell = first; ;) {
    knowledge.learn(cell, SAFE, board.counts);
    knowledge.deduceSingly(board.counts);
    const frontier = range(board.mines.length).filter((each) => knowledge.isFrontier(each));
    if (frontier.length === 0) return;
    yield { knowledge, frontier };
    cell = random.pick(
      knowledge.unknownAround(random.pick(frontier)).filter((each) => !board.mines[each]),
    );
  }
}

/** The cells of a rectangle of this size, centred on `middle` as far as the edges allow. */
function windowAt(board: Board, middle: Cell, { width, height }: Size): Cell[] {
  const left = clamp((middle % board.width) - (width >> 1), 0, board.width - width);
  const top = clamp(Math.floor(middle / board.width) - (height >> 1), 0, board.height - height);
  return range(height).flatMap((y) => range(width).map((x) => (top + y) * board.width + left + x));
}

/** Treats a crop as a board of its own, and plays every deduction that is easier than the lesson. */
function playedUpTo(lesson: LessonId, board: Board, open: Cell[]): Position {
  const view = viewOf(
    open.reduce((field, cell) => play(field, { kind: 'open', cell }), fieldOf(board)),
  );
  if (lesson === 'first') return { ...view, flags: [] };
  const knowledge = Knowledge.of(view);
  if (lesson === 'chord') {
    const full = open.filter((cell) => knowledge.verdictOf(cell) === MINE);
    const flags = new Set(full.flatMap((cell) => knowledge.unknownAround(cell)));
    return { ...view, flags: [...flags].sort((a, b) => a - b) };
  }
  if (LESSON_IDS.indexOf(lesson) < LESSON_IDS.indexOf('chains'))
    knowledge.deduceSingly(board.counts);
  else knowledge.deduce(board.counts);
  const flags = range(board.mines.length).filter((cell) => knowledge.states[cell] === MINE);
  return { ...view, clues: knowledge.clues, flags };
}

function hasClearGuess(position: Position, odds: Odds): boolean {
  const risks = [...odds.chances].filter(isUncertain).sort((a, b) => a - b);
  const safest = risks.filter((risk) => risk < risks[0] + 1e-9).length;
  return (
    safest <= 3 &&
    risks[safest] > risks[0] + LEAST_LEAD &&
    odds.chances[bestGuess(position, odds).cell] < risks[0] + 1e-9
  );
}

function teaches(lesson: LessonId, position: Position): boolean {
  const closed = position.clues.filter((clue) => clue < 0).length - position.flags.length;
  if (closed < 5 || closed > 0.65 * position.clues.length) return false;
  const odds = oddsOf(position);
  const uncertain = odds.chances.filter(isUncertain).length;
  const toMark = closed - uncertain;
  const least = lesson === 'first' || lesson === 'chord' ? TO_MARK.min : 1;
  if (uncertain < 2 || (lesson === 'guess' ? toMark > 0 : toMark < least || toMark > TO_MARK.max))
    return false;
  return (
    lessonNeededFor(position, odds) === lesson &&
    (lesson !== 'guess' || hasClearGuess(position, odds))
  );
}

/** Crops pieces out of random games, until one needs this lesson's pattern and nothing harder. */
export function drillOf(lesson: LessonId, random: Random): Position {
  for (;;) {
    const first = random.below(SOURCE.width * SOURCE.height);
    const source = deal(SOURCE, first, random);
    for (const { knowledge, frontier } of stuckMomentsIn(source, first, random)) {
      for (let crop = 0; crop < CROPS_PER_MOMENT; crop++) {
        const size = { width: 5 + random.below(3), height: 4 + random.below(3) };
        const cells = windowAt(source, random.pick(frontier), size);
        const board = makeBoard(
          size,
          Uint8Array.from(cells, (cell) => source.mines[cell]),
        );
        const open = [...cells.keys()].filter((at) => knowledge.states[cells[at]] === SAFE);
        const position = playedUpTo(lesson, board, open);
        if (teaches(lesson, position)) return position;
      }
    }
  }
}
