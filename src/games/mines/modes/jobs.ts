import { Random } from '../../../core/random';
import { checkingJobs } from '../../../storage/game-type';
import type { Cell } from '../rules/board/board';
import type { Field } from '../rules/board/field';
import { viewOf } from '../rules/board/view';
import { deal } from '../rules/dealing/deal';
import type { BoardSpec } from '../rules/dealing/spec';
import { startOn } from '../rules/dealing/start';
import type { BoardFile } from '../rules/files/board-file';
import { GAME_TYPES } from '../rules/game-types';
import { analyse, reasonFor } from '../rules/hints/analysis';
import { hintOn, safeInstead } from '../rules/hints/field-hints';
import { needlessGuessesIn } from '../rules/hints/review';
import { drillOf } from '../rules/school/drills';
import type { LessonId } from '../rules/school/lessons';
import { oddsOf } from '../rules/solver/odds';

export const jobs = {
  ...checkingJobs(GAME_TYPES),
  deal: ({ spec, first, seed }: { spec: BoardSpec; first: Cell; seed: number }) =>
    deal(spec, first, Random.seeded(seed)),
  start: ({ board, start }: BoardFile) => startOn(board, start),
  hint: hintOn,
  odds: (field: Field) => oddsOf(viewOf(field)),
  safeInstead: ({ before, fatal }: { before: Field; fatal: Cell }) => safeInstead(before, fatal),
  review: needlessGuessesIn,
  drill: ({ lesson, seed }: { lesson: LessonId; seed: number }) =>
    drillOf(lesson, Random.seeded(seed)),
  analyse,
  reason: reasonFor,
};

export type MinesJobs = typeof jobs;
