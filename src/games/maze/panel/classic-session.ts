import { computed, signal } from '@preact/signals';
import { freshRandom, freshSeed } from '../../../platform/device';
import type { OpenedFile } from '../../../platform/files';
import { playSound } from '../../../platform/sound';
import { Kept } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { closeDialog } from '../../../ui/dialog';
import { attemptLater, clearNotice } from '../../../ui/notice';
import { classicSetupFormat, mazeFormat } from '../rules/formats';
import { cornerToCorner, runsCornerToCorner, type Maze } from '../rules/maze';
import { momentOf, SEARCH_SHARE } from '../rules/moment';
import { solvableMatrix } from '../rules/random-matrix';
import type { Trace } from '../rules/trace';
import { say } from './messages';
import { Playback } from './playback';
import { handOver } from './shared';
import { newWork, openMaze } from './work';

const FIRST_SIZE = innerWidth > innerHeight ? { width: 24, height: 16 } : { width: 14, height: 20 };

export class ClassicSession {
  readonly setup = new Kept(classicSetupFormat, () => ({
    ...FIRST_SIZE,
    pureChance: false,
    letters: false,
  }));
  readonly maze = new Kept(
    mazeFormat,
    () => solvableMatrix(FIRST_SIZE, freshRandom()),
    'maze:classic',
  );
  readonly trace = signal<Trace | undefined>();
  readonly playback = new Playback('classic');
  readonly viewport = new Viewport();
  readonly work = newWork();
  readonly moment = computed(() =>
    this.trace.value
      ? momentOf(this.trace.value, this.playback.position.value)
      : { step: 0, drawn: 0 },
  );
  readonly isOver = computed(
    () =>
      this.trace.value !== undefined &&
      this.playback.position.value >= (this.trace.value.path ? 1 : SEARCH_SHARE),
  );

  constructor() {
    this.maze.save();
    this.maze.onForeignChange(() => this.solve());
    this.solve();
  }

  makeNew(): void {
    const { width, height, pureChance } = this.setup.value;
    closeDialog();
    void attemptLater(async () => {
      const maze = await this.work.run('matrix', {
        size: { width, height },
        seed: freshSeed(),
        pureChance,
      });
      if (maze) this.use(maze);
    });
  }

  openFile(file: OpenedFile): Promise<void> {
    const offerSolve = (maze: Maze) =>
      runsCornerToCorner(maze)
        ? undefined
        : {
            text: say.classicCorners,
            action: { label: say.toSolve, run: () => handOver('solve', maze) },
          };
    return openMaze(
      this.work,
      file,
      (maze) => this.use(cornerToCorner(maze, maze.walls)),
      offerSolve,
    );
  }

  /** Also takes up a search that was cancelled. */
  togglePlaying(): void {
    if (this.trace.value) this.playback.toggle();
    else this.solve();
  }

  private use(maze: Maze): void {
    clearNotice();
    this.trace.value = undefined;
    this.maze.value = maze;
    this.playback.start();
    this.solve();
    playSound('launch');
  }

  private solve(): void {
    this.trace.value = undefined;
    void attemptLater(async () => {
      const trace = await this.work.run('search', this.maze.value);
      if (trace) this.trace.value = trace;
    });
  }
}
