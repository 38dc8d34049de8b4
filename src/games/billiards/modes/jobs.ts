import type { Report } from '../../../core/jobs';
import { Random } from '../../../core/random';
import { chooseShot, type Strength } from '../rules/match/computer';
import { dailyTable, freshCourse, freshTable } from '../rules/generator/fresh';
import { bestPlanOn, planFrom } from '../rules/solver/hints';
import type { Match } from '../rules/match/match';
import type { Difficulty } from '../rules/puzzles/puzzles';

const THINKING_TIME = 800;

export const jobs = {
  shot({ match, strength, seed }: { match: Match; strength: Strength; seed: number }) {
    const deadline = performance.now() + THINKING_TIME;
    return chooseShot(match, strength, Random.seeded(seed), () => performance.now() > deadline);
  },
  // Each is wrapped, since no answer at all means that the job was cancelled.
  hint: (question: Parameters<typeof planFrom>[0]) => ({ plan: planFrom(question) }),
  par: (layout: Parameters<typeof bestPlanOn>[0]) => ({ plan: bestPlanOn(layout) }),
  table: ({ seed, difficulty }: { seed: string; difficulty: Difficulty }) =>
    freshTable(seed, difficulty),
  daily: (day: string) => dailyTable(day),
  course: (seed: string, report: Report) => freshCourse(seed, report),
};

export type BilliardsJobs = typeof jobs;
