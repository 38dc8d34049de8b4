import { computed } from '@preact/signals';
import { say } from '../../../core/phrase';
import { freshRandom, freshSeed } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { StoredSignal } from '../../../platform/storage';
import { classicSetupFormat } from '../rules/formats';
import { cornerToCorner, runsCornerToCorner, type Maze } from '../rules/maze';
import { momentOf, SEARCH_FRACTION } from '../rules/moment';
import { solvableMatrix } from '../rules/random-matrix';
import type { Trace } from '../rules/trace';
import { handOver } from './handover';
import { SearchSession } from './search-session';
import { openMaze } from './work';

const FIRST_SIZE = innerWidth > innerHeight ? { width: 24, height: 16 } : { width: 14, height: 20 };

export class ClassicSession extends SearchSession<Trace> {
  readonly setup = new StoredSignal(classicSetupFormat, () => ({
    ...FIRST_SIZE,
    pureChance: false,
    letters: false,
  }));
  readonly trace = this.found;
  readonly moment = computed(() =>
    this.trace.value
      ? momentOf(this.trace.value, this.playback.position.value)
      : { step: 0, drawn: 0 },
  );
  readonly isOver = computed(
    () =>
      this.trace.value !== undefined &&
      this.playback.position.value >= (this.trace.value.path ? 1 : SEARCH_FRACTION),
  );

  constructor() {
    super('classic', () => solvableMatrix(FIRST_SIZE, freshRandom()));
  }

  openFile(file: OpenedFile): Promise<void> {
    const offerSolve = (maze: Maze) =>
      runsCornerToCorner(maze)
        ? undefined
        : {
            text: say('maze.classicCorners'),
            action: { label: say('maze.toSolve'), run: () => handOver('solve', maze) },
          };
    return openMaze(
      this.work,
      file,
      (maze) => this.use(cornerToCorner(maze, maze.walls)),
      offerSolve,
    );
  }

  protected make(): Promise<Maze | undefined> {
    const { width, height, pureChance } = this.setup.value;
    return this.work.run('matrix', { size: { width, height }, seed: freshSeed(), pureChance });
  }

  protected search(maze: Maze): Promise<Trace | undefined> {
    return this.work.run('search', maze);
  }
}
