import { checkingJobs } from '../../../storage/game-type';
import { runOf } from '../rules/collisions/run';
import type { SetUp } from '../rules/collisions/set-up';
import { GAME_TYPES } from '../rules/game-types';
import { buildFromRecipe } from '../rules/playground/experiments';
import { playgroundFormat } from '../rules/playground/formats';
import type { Experiment } from '../rules/playground/playground';
import type { Recipe } from '../rules/playground/recipe';

export const jobs = {
  ...checkingJobs(GAME_TYPES),
  /** Returns the playground as text, because a worker cannot post a physics world. */
  buildPlayground: ({ experiment, recipe }: { experiment: Experiment; recipe: Recipe }) =>
    playgroundFormat.encode(buildFromRecipe(experiment, recipe)),
  runCollisions: (setUp: SetUp) => runOf(setUp),
};

export type BallsJobs = typeof jobs;
