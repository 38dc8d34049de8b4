import { computed } from '@preact/signals';
import { say } from '../../../core/phrase';
import { freshSeed } from '../../../platform/device';
import { tell } from '../../../ui/notice';
import { generate } from '../rules/generate';
import type { Maze } from '../rules/maze';
import { momentOf } from '../rules/moment';
import type { SolverName } from '../rules/solvers';
import type { Trace } from '../rules/trace';
import { SearchSession } from './search-session';
import { setup } from './setup';

export interface Run {
  solver: SolverName;
  trace: Trace;
  circled: boolean;
}

/** Each racer keeps nine bytes a cell, which a phone could not spare on the largest mazes. */
const LARGEST_RACE = 1024;

const freshRecipe = () => ({ ...setup.value.recipe, seed: String(freshSeed()) });

function firstMaze(): Maze {
  const recipe = freshRecipe();
  const [width, height] = [Math.min(61, recipe.width), Math.min(61, recipe.height)];
  return generate({ ...recipe, generator: 'kruskal', loops: 8, width, height }).maze;
}

export class SolveSession extends SearchSession<Run[]> {
  readonly runs = computed(() => this.found.value ?? []);
  /** All racers take a step at the same pace, so the slowest sets the length. */
  readonly steps = computed(() => Math.max(1, ...this.runs.value.map(({ trace }) => trace.steps)));
  readonly moments = computed(() =>
    this.runs.value.map(({ trace }) =>
      momentOf(trace, this.playback.position.value, this.steps.value),
    ),
  );

  constructor() {
    super('solve', firstMaze);
  }

  choose(solvers: SolverName[]): void {
    setup.patch({ solvers });
    this.playback.start();
    this.solve();
  }

  protected async make(): Promise<Maze | undefined> {
    return (await this.work.run('generate', { recipe: freshRecipe(), logs: false }))?.maze;
  }

  protected async search(maze: Maze): Promise<Run[] | undefined> {
    const tooLarge = maze.walls.length > LARGEST_RACE ** 2 && setup.value.solvers.length > 1;
    const solvers = setup.value.solvers.slice(0, tooLarge ? 1 : undefined);
    const runs = await this.work.run('race', { maze, solvers });
    if (runs && tooLarge) tell(say('maze.tooLargeToRace', { limit: LARGEST_RACE }));
    return runs;
  }
}
