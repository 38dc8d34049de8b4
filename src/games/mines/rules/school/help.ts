// The help that an exercise gives: a hint, and the reason why a move was taken back.
import type { Cell } from '../board/board';
import type { Move } from '../board/field';
import type { Position } from '../board/position';
import { guessHint, proofBy, type Hint } from '../hints/hint';
import { Explainer } from '../solver/explainer';
import { Knowledge, MINE, SAFE } from '../solver/knowledge';
import { isUncertain, oddsFrom } from '../solver/odds';
import { lessonFor } from './patterns';
import type { Exercise } from './rules';

export function hintIn({ lesson, position, answers, opened, flags }: Exercise): Hint {
  const { odds, certain } = answers;
  if (certain.length === 0) return guessHint(position, odds);
  const unmarked = certain.filter((cell) => !opened.includes(cell) && !flags.includes(cell));
  const explainer = new Explainer(position, flags, odds);
  for (const cell of opened) explainer.knowledge.learn(cell, SAFE);
  // Among pairs of numbers, the lesson's own pattern comes first, even if an easier pair is there too.
  const hasSingle = explainer.singles(SAFE).length + explainer.singles(MINE).length > 0;
  const own = hasSingle
    ? undefined
    : explainer.pairs().find((pair) => lessonFor(position, [pair]) === lesson);
  return proofBy(explainer, own ?? explainer.deduceUntil(unmarked));
}

/** The mines of a layout that fits the position, and in which this move is wrong. The move must not be proved. */
export function counterexampleTo(position: Position, { kind, cell }: Move): Cell[] {
  const knowledge = Knowledge.of(position);
  knowledge.learn(cell, kind === 'flag' ? SAFE : MINE);
  for (;;) {
    const { chances } = oddsFrom(knowledge, position.mineCount);
    const undecided = chances.findIndex(isUncertain);
    if (undecided < 0) return [...chances.keys()].filter((each) => chances[each] === 1);
    knowledge.learn(undecided, chances[undecided] > 0.5 ? MINE : SAFE);
  }
}
