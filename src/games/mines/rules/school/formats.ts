import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, integerIn, limit, listOfAtMost, requireFit } from '../../../../core/limits';
import { logOf } from '../../../../engine/move-log';
import { defineFormat } from '../../../../storage/format';
import type { Position } from '../board/position';
import {
  isStoredMove,
  moveIn,
  plainMove,
  plainPosition,
  positionSchema,
  type StoredMove,
} from '../board/schemas';
import { answersTo } from './answers';
import { LESSON_IDS, STAGES_PER_LESSON } from './lessons';
import { MOST_MOVES, schoolRules, stageSetup, type ExerciseLog } from './rules';

const LARGEST_DRILL = 8;

function isSolvable(position: Position): boolean {
  const { odds, safest } = answersTo(position);
  return (
    odds.exact &&
    odds.logLayouts > -Infinity &&
    safest.length > 0 &&
    position.flags.every((cell) => odds.chances[cell] === 1)
  );
}

/** `task` is the stage of a lesson, or the whole position of a drill. */
export const exerciseFormat = defineFormat<ExerciseLog>({
  name: 'mines-school',
  schema: v.pipe(
    v.object({
      lesson: v.picklist(LESSON_IDS),
      task: v.union([
        integerIn({ min: 0, max: STAGES_PER_LESSON - 1 }),
        v.pipe(
          positionSchema,
          limit((position) => requireFit(position, LARGEST_DRILL)),
          v.check(isSolvable),
        ),
      ]),
      moves: listOfAtMost(MOST_MOVES, say('input.moves'), v.custom<StoredMove>(isStoredMove)),
      streak: count,
    }),
    v.transform(({ lesson, task, moves, streak }): ExerciseLog => {
      const setup =
        typeof task === 'number' ? stageSetup({ lesson, stage: task }) : { lesson, position: task };
      return logOf({ ...setup, streak }, moves.map(moveIn));
    }),
    v.check(({ setup, moves }) =>
      moves.every(({ move }) => move.cell < setup.position.clues.length),
    ),
  ),
  plain: ({ setup: { lesson, stage, position, streak }, moves }) => ({
    lesson,
    task: stage ?? plainPosition(position),
    moves: moves.map(({ move }) => plainMove(move)),
    streak,
  }),
});

export const schoolType = { rules: schoolRules, format: exerciseFormat };
