import { neighbourTable, type Cell } from '../board/board';
import { Explainer } from '../solver/explainer';
import type { Move } from '../board/field';
import { guessHint, proofBy, type Hint } from '../hints/hint';
import { Knowledge, MINE, NO_CLUE, SAFE } from '../solver/knowledge';
import { isInDoubt, oddsFrom, oddsOf, type Odds } from '../solver/odds';
import type { Position } from '../board/position';
import type { LessonId, Stage } from './lessons';
import { lessonFor } from './patterns';
import { positionAt } from './positions';

/** A position to be marked. An opened cell shows no number, so what is certain stays the same throughout. */
export interface Exercise {
  lesson: LessonId;
  /** A drill has none. */
  stage?: number;
  position: Position;
  /** Those that were taken back too. */
  moves: Move[];
  /** The drills in a row before this one that had no slip and no hint. */
  streak: number;
}

export const exerciseAt = (stage: Stage): Exercise => ({
  ...stage,
  position: positionAt(stage),
  moves: [],
  streak: 0,
});

const answerKeys = new WeakMap<Position, { odds: Odds; certain: Cell[]; safest: Cell[] }>();

export function answersTo(position: Position) {
  const known = answerKeys.get(position);
  if (known) return known;
  const odds = oddsOf(position);
  const { chances } = odds;
  const closed = [...chances.keys()].filter(
    (cell) => position.clues[cell] === NO_CLUE && !position.flags.includes(cell),
  );
  const least = Math.min(...closed.map((cell) => chances[cell]));
  const answers = {
    odds,
    certain: closed.filter((cell) => !isInDoubt(chances[cell])),
    safest: closed.filter((cell) => chances[cell] < least + 1e-9),
  };
  answerKeys.set(position, answers);
  return answers;
}

export interface Standing {
  opened: Cell[];
  /** The position's own too. */
  flags: Cell[];
  slips: number;
  /** The cells that are still to be marked. Where nothing is certain, that is one: the guess. */
  left: number;
}

/** The very same standing for a move that does nothing. */
export function afterMove(position: Position, standing: Standing, { kind, cell }: Move): Standing {
  const { opened, flags, slips, left } = standing;
  const { odds, certain, safest } = answersTo(position);
  const isUnmarked = (each: Cell) =>
    position.clues[each] === NO_CLUE && !opened.includes(each) && !flags.includes(each);
  if (left === 0) return standing;
  if (kind === 'chord') {
    const around = neighbourTable(position)[cell];
    const hasItsFlags =
      around.filter((other) => flags.includes(other)).length === position.clues[cell];
    const freed = hasItsFlags ? around.filter(isUnmarked) : [];
    return freed.length > 0
      ? { ...standing, opened: [...opened, ...freed], left: left - freed.length }
      : standing;
  }
  if (!isUnmarked(cell)) return standing;
  const isRight =
    kind === 'flag'
      ? odds.chances[cell] === 1
      : certain.length > 0
        ? odds.chances[cell] === 0
        : safest.includes(cell);
  if (!isRight) return { ...standing, slips: slips + 1 };
  return kind === 'flag'
    ? { ...standing, flags: [...flags, cell], left: left - 1 }
    : { ...standing, opened: [...opened, cell], left: left - 1 };
}

export function standingOf({ position, moves }: Pick<Exercise, 'position' | 'moves'>): Standing {
  const start = {
    opened: [],
    flags: position.flags,
    slips: 0,
    left: Math.max(1, answersTo(position).certain.length),
  };
  return moves.reduce((standing: Standing, move) => afterMove(position, standing, move), start);
}

export const starsFor = (slips: number, isHelped: boolean) =>
  Math.max(1, 3 - slips - Number(isHelped));

export function hintIn(exercise: Exercise): Hint {
  const { position, lesson } = exercise;
  const { opened, flags } = standingOf(exercise);
  const { odds, certain } = answersTo(position);
  if (certain.length === 0) return guessHint(position, odds);
  const unmarked = certain.filter((cell) => !opened.includes(cell) && !flags.includes(cell));
  const explainer = new Explainer(position, flags, odds);
  for (const cell of opened) explainer.knowledge.learn(cell, SAFE);
  // The lesson's own pattern comes first, even where an easier one is there too.
  const isPlain = explainer.singles(SAFE).length + explainer.singles(MINE).length > 0;
  const own = isPlain
    ? undefined
    : explainer.pairs().find((pair) => lessonFor(position, [pair]) === lesson);
  return proofBy(explainer, own ?? explainer.reach(unmarked));
}

/** The mines of a layout that fits every number and the count, and in which a move that was not proved fails. */
export function layoutAgainst(position: Position, { kind, cell }: Move): Cell[] {
  const knowledge = Knowledge.of(position);
  knowledge.learn(cell, kind === 'flag' ? SAFE : MINE);
  for (;;) {
    const { chances } = oddsFrom(knowledge, position.mineCount);
    const undecided = chances.findIndex(isInDoubt);
    if (undecided < 0) return [...chances.keys()].filter((each) => chances[each] === 1);
    knowledge.learn(undecided, chances[undecided] > 0.5 ? MINE : SAFE);
  }
}
