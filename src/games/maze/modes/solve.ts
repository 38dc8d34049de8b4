import { computed } from '@preact/signals';
import { say } from '../../../core/phrase';
import type { Host } from '../../../session/host';
import { generate } from '../rules/generate';
import type { Maze } from '../rules/maze';
import { momentOf } from '../rules/moment';
import type { SolverName } from '../rules/solvers';
import type { Trace } from '../rules/trace';
import { withAnswers } from './answers';
import { mazeOpener } from './files';
import { SearchMode } from './search';
import { atFirstSize, mazeSetup } from './setup';

interface Run {
  solver: SolverName;
  trace: Trace;
  circled: boolean;
}

/** Each racer keeps nine bytes a cell, which a phone could not spare on the largest mazes. */
const LARGEST_RACE = 1024;

const freshRecipe = (host: Host) => ({
  ...mazeSetup(host).value.recipe,
  seed: String(host.freshSeed()),
});

const firstMaze = (host: Host) =>
  generate({ ...atFirstSize(freshRecipe(host)), generator: 'kruskal', loops: 8 }).maze;

export class SolveMode extends SearchMode<Run[]> {
  readonly setup = mazeSetup(this.host);
  readonly files = withAnswers(
    this.host,
    mazeOpener({ host: this.host, work: this.work, use: (maze, origin) => this.use(maze, origin) }),
    () => this.maze,
  );
  readonly runs = computed(() => this.found.value ?? []);
  readonly moments = computed(() =>
    this.runs.value.map(({ trace }) => momentOf(trace, this.animation.position.value, this.steps)),
  );

  constructor(host: Host) {
    super(host, 'solve', () => firstMaze(host));
  }

  /** All racers take a step at the same pace, so the slowest sets the length. */
  get steps(): number {
    return Math.max(1, ...this.runs.value.map(({ trace }) => trace.steps));
  }

  /** The racer that found a way in the fewest steps of its search. */
  get winner(): Run | undefined {
    return this.runs.value
      .filter(({ trace }) => trace.path)
      .sort((a, b) => a.trace.steps - b.trace.steps)
      .at(0);
  }

  receive(maze: Maze): Promise<boolean> {
    return this.use(maze, { kind: 'given' });
  }

  choose(solvers: SolverName[]): void {
    this.setup.patch({ solvers });
    this.animation.start();
    this.solve();
  }

  protected async make(): Promise<Maze | undefined> {
    return (await this.work.run('generate', { recipe: freshRecipe(this.host), logs: false }))?.maze;
  }

  protected async search(maze: Maze): Promise<Run[] | undefined> {
    const { solvers } = this.setup.value;
    const tooLarge = maze.walls.length > LARGEST_RACE ** 2 && solvers.length > 1;
    const runs = await this.work.run('race', { maze, solvers: tooLarge ? [solvers[0]] : solvers });
    if (runs && tooLarge) this.host.tell(say('maze.tooLargeToRace', { limit: LARGEST_RACE }));
    return runs;
  }
}
