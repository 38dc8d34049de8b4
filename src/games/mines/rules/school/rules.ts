// The rules of a lesson's position and of a drill. The player marks every cell that is certain.
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import type { Game, SavedGame } from '../../../../engine/move-log';
import { ILLEGAL_MOVE, type Rules } from '../../../../engine/rules';
import { neighbourTable, type Cell } from '../board/board';
import type { Move } from '../board/field';
import type { Position } from '../board/position';
import { moveSchemaOf } from '../board/schemas';
import { NO_CLUE } from '../board/view';
import { answersTo, type Answers } from './answers';
import type { LessonId, Stage } from './lessons';
import { positionAt } from './positions';

export const MOST_MOVES = 10_000;

export interface ExerciseSetup {
  lesson: LessonId;
  /** It is undefined for a drill. */
  stage?: number;
  position: Position;
  /** How many drills in a row were solved without a slip or a hint before this one. */
  streak: number;
}

/** An opened cell shows no number, so the answers stay the same from the first move to the last. */
export interface Exercise {
  lesson: LessonId;
  position: Position;
  answers: Answers;
  opened: Cell[];
  /** The position's own flags, followed by the player's. */
  flags: Cell[];
  /** The moves that were not proved. Each is taken back at once, but it stays in the log. */
  slips: number;
  moveCount: number;
  /** How many cells are still to be marked. */
  left: number;
}

export type ExerciseLog = SavedGame<ExerciseSetup, Exercise, Move>;
export type ExerciseGame = Game<ExerciseSetup, Exercise, Move>;

export const stageSetup = ({ lesson, stage }: Stage): ExerciseSetup => ({
  lesson,
  stage,
  position: positionAt({ lesson, stage }),
  streak: 0,
});

/** If no cell is certain, there is one cell to mark: the best guess. */
const cellsToMark = ({ certain }: Answers) => Math.max(1, certain.length);

const isUnmarked = ({ position, opened, flags }: Exercise, cell: Cell) =>
  position.clues[cell] === NO_CLUE && !opened.includes(cell) && !flags.includes(cell);

function isRight({ odds, certain, safest }: Answers, { kind, cell }: Move): boolean {
  if (kind === 'flag') return odds.chances[cell] === 1;
  return certain.length > 0 ? odds.chances[cell] === 0 : safest.includes(cell);
}

function chord(exercise: Exercise, cell: Cell): Exercise | Refusal {
  const { position, opened, flags, left } = exercise;
  const around = neighbourTable(position)[cell];
  const flagCount = around.filter((other) => flags.includes(other)).length;
  const freed = around.filter((other) => isUnmarked(exercise, other));
  if (flagCount !== position.clues[cell] || freed.length === 0) return ILLEGAL_MOVE;
  return { ...exercise, opened: [...opened, ...freed], left: left - freed.length };
}

function mark(exercise: Exercise, move: Move): Exercise | Refusal {
  const { lesson, answers, opened, flags, slips, left } = exercise;
  const { kind, cell } = move;
  if (!isUnmarked(exercise, cell) || (kind !== 'open' && kind !== 'flag')) return ILLEGAL_MOVE;
  if (!isRight(answers, move)) return { ...exercise, slips: slips + 1 };
  if (kind === 'flag') return { ...exercise, flags: [...flags, cell], left: left - 1 };
  if (lesson === 'chord') return new Refusal(say('mines.school.useChord'));
  return { ...exercise, opened: [...opened, cell], left: left - 1 };
}

export const schoolRules: Rules<ExerciseSetup, Exercise, Move> = {
  start({ lesson, position }) {
    const answers = answersTo(position);
    const left = cellsToMark(answers);
    return {
      lesson,
      position,
      answers,
      opened: [],
      flags: position.flags,
      slips: 0,
      moveCount: 0,
      left,
    };
  },
  apply(exercise, move) {
    if (move.cell >= exercise.position.clues.length) return ILLEGAL_MOVE;
    const counted = { ...exercise, moveCount: exercise.moveCount + 1 };
    return move.kind === 'chord' ? chord(counted, move.cell) : mark(counted, move);
  },
  outcome: ({ left }) => (left === 0 ? 'won' : undefined),
  progress: ({ left, answers }) => 1 - left / cellsToMark(answers),
  figure: ({ moveCount }) => moveCount,
  elapsed: ({ moveCount }) => moveCount,
  setupForRetry: ({ setup }) => ({ ...setup, streak: 0 }),
  moveSchema: moveSchemaOf(['open', 'flag', 'chord']),
  mostMoves: MOST_MOVES,
};
