import { computed, signal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { Host } from '../../../session/host';
import { generate } from '../rules/generating/generate';
import type { Maze } from '../rules/maze';
import { solverStateAt, type Phase } from '../rules/solving/pseudocode';
import { momentOf, SEARCH_FRACTION } from '../rules/solving/moment';
import type { SolverName } from '../rules/solving/solvers';
import type { Trace } from '../rules/solving/trace';
import { AnswerChecker } from './answer-checker';
import { MazeOpener } from './maze-opener';
import { SearchMode } from './search';
import { atFirstSize, mazeSetup } from './setup';
import { Workshop } from './workshop';

interface Run {
  solver: SolverName;
  trace: Trace;
  circled: boolean;
}

/**
 * The longest side of a race. Each racer keeps nine bytes for each cell, which a phone cannot spare on larger mazes.
 */
const LARGEST_RACE = 1024;

/** The most cells for which the pseudocode is shown, because each step runs the search again from the start. */
const LARGEST_STEPPED = 100_000;
const ROUNDING = 1e-6;

const freshRecipe = (host: Host) => ({
  ...mazeSetup(host).value.recipe,
  seed: String(host.freshSeed()),
});

const firstMaze = (host: Host) =>
  generate({ ...atFirstSize(freshRecipe(host)), generator: 'kruskal', loops: 8 }).maze;

/** The workshop's Solve tab, which plays back one solver, or a race of several. */
export class SolveMode extends SearchMode<Run[], Workshop> {
  readonly setup = mazeSetup(this.host);
  readonly files = new AnswerChecker(
    this.host,
    new MazeOpener(this.host, this.work, { use: (maze, origin) => this.use(maze, origin) }),
    () => this.maze,
  );
  readonly runs = computed(() => this.found.value ?? []);
  readonly moments = computed(() =>
    this.runs.value.map(({ trace }) => momentOf(trace, this.animation.position.value, this.steps)),
  );

  /** The line of the pseudocode that the player has stepped to, within one step of the search. */
  private readonly line = signal<{ step: number; phase: Phase } | undefined>();
  /** The solver's frontier and line of pseudocode. It is defined only while a single solver is paused. */
  readonly solverState = computed(() => {
    const runs = this.runs.value;
    const { animation, maze } = this;
    if (runs.length !== 1 || animation.isMoving || maze.walls.length > LARGEST_STEPPED)
      return undefined;
    if (animation.position.value > SEARCH_FRACTION + ROUNDING) return undefined;
    const [{ step }] = this.moments.value;
    const phase = this.line.value?.step === step ? this.line.value.phase : 'add';
    return { step, ...solverStateAt(maze, runs[0].solver, step, phase) };
  });

  constructor(host: Host) {
    super(
      host,
      'solve',
      Workshop.shared(host, () => firstMaze(host)),
    );
  }

  /** All racers take a step at the same pace, so the slowest sets the length. */
  get steps(): number {
    return Math.max(1, ...this.runs.value.map(({ trace }) => trace.steps));
  }

  /** The racer that found a path after visiting the fewest cells. */
  get winner(): Run | undefined {
    return this.runs.value
      .filter(({ trace }) => trace.path)
      .sort((a, b) => a.trace.steps - b.trace.steps)
      .at(0);
  }

  receive(maze: Maze): Promise<boolean> {
    return this.use(maze, { kind: 'given' });
  }

  nextLine(): void {
    const solverState = this.solverState.value;
    if (!solverState) return;
    const { step, nextPhase } = solverState;
    if (!nextPhase)
      this.animation.seek(
        step < this.steps ? (SEARCH_FRACTION * (step + 1)) / this.steps : 1,
        true,
      );
    this.line.value = nextPhase ? { step, phase: nextPhase } : { step: step + 1, phase: 'take' };
  }

  choose(solvers: SolverName[]): void {
    this.setup.patch({ solvers });
    this.animation.start();
    this.solve();
  }

  protected async make(): Promise<Maze | undefined> {
    return (await this.work.run('generate', { recipe: freshRecipe(this.host), keepsOrder: false }))
      ?.maze;
  }

  protected async search(maze: Maze): Promise<Run[] | undefined> {
    const { solvers } = this.setup.value;
    const tooLarge = maze.walls.length > LARGEST_RACE ** 2 && solvers.length > 1;
    const runs = await this.work.run('race', { maze, solvers: tooLarge ? [solvers[0]] : solvers });
    if (runs && tooLarge) this.host.tell(say('maze.tooLargeToRace', { limit: LARGEST_RACE }));
    return runs;
  }
}
