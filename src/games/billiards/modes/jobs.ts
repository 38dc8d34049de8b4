// What the worker does. A job that may find nothing returns `{ plan }`, because undefined means that it was cancelled.
import type { Report } from '../../../core/jobs';
import { Random } from '../../../core/random';
import type { MoveLog } from '../../../engine/move-log';
import { resumed } from '../../../engine/play';
import { checkingJobs } from '../../../storage/game-type';
import { startingPlaces } from '../rules/free/free-table';
import { GAME_TYPES } from '../rules/game-types';
import { dailyTable, freshCourse, freshTable } from '../rules/generator/fresh-tables';
import { golfRules, shotsIn, type GolfMove, type GolfSetup } from '../rules/golf/rules';
import { chooseShot, type Strength } from '../rules/match/computer';
import { matchFormat } from '../rules/match/formats';
import { playLinkMatch, type LinkMatch } from '../rules/match/link-match';
import type { Match } from '../rules/match/match';
import type { Difficulty } from '../rules/puzzles/setup';
import { withoutPast } from '../rules/round/past';
import { bestPlanOn, planFrom, type HintQuestion } from '../rules/solver/plans';
import type { Layout } from '../rules/table/layout';

/** The most milliseconds that the computer thinks about a shot. */
const THINKING_TIME = 800;

/** A day's table is slow to generate, and players often begin it more than once. */
const dailyTables: Partial<Record<string, ReturnType<typeof dailyTable>>> = {};

export const jobs = {
  ...checkingJobs(GAME_TYPES),
  shot({ match, strength, seed }: { match: Match; strength: Strength; seed: number }) {
    const deadline = performance.now() + THINKING_TIME;
    return chooseShot(match, strength, Random.seeded(seed), () => performance.now() > deadline);
  },
  hint: (question: HintQuestion) => ({ plan: planFrom(question) }),
  par: (layout: Layout) => ({ plan: bestPlanOn(layout) }),
  table: ({ seed, difficulty }: { seed: string; difficulty: Difficulty }) =>
    freshTable(seed, difficulty),
  daily: (day: string) => (dailyTables[day] ??= dailyTable(day)),
  course: (seed: string, report: Report) => freshCourse(seed, report),
  startingPlaces,
  golfRound(log: MoveLog<GolfSetup, GolfMove>) {
    const game = resumed(golfRules, log);
    return { golf: withoutPast(game.state), shots: shotsIn(game) };
  },
  /** Returns the game as a save, because a long chain of states is too deep to be posted. */
  linkMatch: (match: LinkMatch) => matchFormat.encode(playLinkMatch(match)),
  lastStates: (matches: LinkMatch[]) =>
    matches.map((match) => withoutPast(playLinkMatch(match).state)),
};

export type BilliardsJobs = typeof jobs;
