import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';
import { count, integerIn, limit, requireFit } from '../../../../core/limits';
import { MOVE_KINDS } from '../board/field';
import { plainPosition, positionSchema } from '../formats';
import type { Position } from '../board/position';
import { answersTo, type Exercise } from './exercise';
import { LESSON_IDS, STAGES_A_LESSON } from './lessons';
import { positionAt } from './positions';

const LARGEST_DRILL = 8;

function isSound(position: Position): boolean {
  const { odds, safest } = answersTo(position);
  return (
    odds.exact &&
    odds.logLayouts > -Infinity &&
    safest.length > 0 &&
    position.flags.every((cell) => odds.chances[cell] === 1)
  );
}

/** A lesson's position is known by its stage. A drill holds its own. */
export const exerciseFormat = defineFormat<Exercise>({
  name: 'mines-school',
  schema: v.pipe(
    v.object({
      lesson: v.picklist(LESSON_IDS),
      task: v.union([
        integerIn({ min: 0, max: STAGES_A_LESSON - 1 }),
        v.pipe(
          positionSchema,
          limit((position) => requireFit(position, LARGEST_DRILL)),
          v.check(isSound),
        ),
      ]),
      moves: v.array(v.tuple([integerIn({ min: 0, max: MOVE_KINDS.indexOf('chord') }), count])),
      streak: count,
    }),
    v.transform(({ lesson, task, moves, streak }): Exercise => ({
      ...(typeof task === 'number'
        ? { stage: task, position: positionAt({ lesson, stage: task }) }
        : { position: task }),
      lesson,
      moves: moves.map(([kind, cell]) => ({ kind: MOVE_KINDS[kind], cell })),
      streak,
    })),
    v.check(({ position, moves }) => moves.every(({ cell }) => cell < position.clues.length)),
  ),
  plain: ({ lesson, stage, position, moves, streak }) => ({
    lesson,
    task: stage ?? plainPosition(position),
    moves: moves.map(({ kind, cell }) => [MOVE_KINDS.indexOf(kind), cell]),
    streak,
  }),
});
