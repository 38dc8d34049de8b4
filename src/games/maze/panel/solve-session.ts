import { computed, signal } from '@preact/signals';
import { freshSeed } from '../../../platform/device';
import { playSound } from '../../../platform/sound';
import { Kept } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { closeDialog } from '../../../ui/dialog';
import { attemptLater, clearNotice, tell } from '../../../ui/notice';
import { mazeFormat } from '../rules/formats';
import { generate } from '../rules/generate';
import type { Maze } from '../rules/maze';
import { momentOf } from '../rules/moment';
import type { SolverName } from '../rules/solvers';
import type { Trace } from '../rules/trace';
import { say } from './messages';
import { Playback } from './playback';
import { setup } from './shared';
import { newWork } from './work';

export interface Run {
  solver: SolverName;
  trace: Trace;
  circled: boolean;
}

/** Each racer keeps nine bytes a cell, which a phone could not spare on the largest mazes. */
const LARGEST_RACE = 1024;

const freshRecipe = () => ({ ...setup.value.recipe, seed: String(freshSeed()) });

export class SolveSession {
  readonly maze = new Kept(
    mazeFormat,
    () =>
      generate({
        ...freshRecipe(),
        generator: 'kruskal',
        loops: 8,
        width: Math.min(61, setup.value.recipe.width),
        height: Math.min(61, setup.value.recipe.height),
      }).maze,
    'maze:solve',
  );
  readonly runs = signal<Run[]>([]);
  readonly playback = new Playback('solve');
  readonly viewport = new Viewport();
  readonly work = newWork();
  /** All racers take a step at the same pace, so the slowest sets the length. */
  readonly steps = computed(() => Math.max(1, ...this.runs.value.map(({ trace }) => trace.steps)));
  readonly moments = computed(() =>
    this.runs.value.map(({ trace }) =>
      momentOf(trace, this.playback.position.value, this.steps.value),
    ),
  );

  constructor() {
    this.maze.save();
    this.maze.onForeignChange(() => this.solve());
    this.solve();
  }

  use(maze: Maze): void {
    clearNotice();
    this.runs.value = [];
    this.maze.value = maze;
    this.playback.start();
    this.solve();
    playSound('launch');
  }

  makeNew(): void {
    closeDialog();
    void attemptLater(async () => {
      const making = await this.work.run('generate', { recipe: freshRecipe(), logs: false });
      if (making) this.use(making.maze);
    });
  }

  choose(solvers: SolverName[]): void {
    setup.patch({ solvers });
    this.playback.start();
    this.solve();
  }

  togglePlaying(): void {
    if (this.runs.value.length > 0) this.playback.toggle();
    else this.solve();
  }

  private solve(): void {
    const maze = this.maze.value;
    const tooLarge = maze.walls.length > LARGEST_RACE ** 2 && setup.value.solvers.length > 1;
    this.runs.value = [];
    void attemptLater(async () => {
      const runs = await this.work.run('race', {
        maze,
        solvers: setup.value.solvers.slice(0, tooLarge ? 1 : undefined),
      });
      if (runs) this.runs.value = runs;
      if (runs && tooLarge) tell(say.tooLargeToRace({ limit: LARGEST_RACE }));
    });
  }
}
