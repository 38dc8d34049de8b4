import { Random } from '../../../core/random';
import { hintOn, safeInstead } from '../rules/advice';
import { analyse, reasonFor } from '../rules/analysis';
import type { Cell } from '../rules/board';
import type { BoardFile } from '../rules/board-file';
import { deal, type Setup } from '../rules/deal';
import type { Field } from '../rules/field';
import { startOn } from '../rules/grades';
import { viewOf } from '../rules/knowledge';
import { oddsOf } from '../rules/odds';
import { needlessGuessesIn } from '../rules/review';
import { drillOf } from '../rules/school/drills';
import type { LessonId } from '../rules/school/lessons';

export const jobs = {
  deal: ({ setup, first, seed }: { setup: Setup; first: Cell; seed: number }) =>
    deal(setup, first, Random.seeded(seed)),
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
