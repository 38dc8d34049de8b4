import { signal } from '@preact/signals';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { closeDialog } from '../../../ui/dialog';
import { attemptLater, clearNotice } from '../../../ui/notice';
import { mazeFormat } from '../rules/formats';
import type { Maze } from '../rules/maze';
import { Playback } from './playback';
import { newWork } from './work';

/** A kept maze that is searched in the worker and then played back. Its jobs give nothing if cancelled. */
export abstract class SearchSession<Found> {
  readonly maze: StoredSignal<Maze>;
  readonly playback: Playback;
  readonly found = signal<Found | undefined>();
  readonly viewport = new Viewport();
  readonly work = newWork();

  constructor(mode: string, firstMaze: () => Maze) {
    this.maze = new StoredSignal(mazeFormat, firstMaze, `maze:${mode}`);
    this.playback = new Playback(mode);
    this.maze.save();
    this.maze.onForeignChange(() => this.solve());
    this.solve();
  }

  protected abstract make(): Promise<Maze | undefined>;

  protected abstract search(maze: Maze): Promise<Found | undefined>;

  use(maze: Maze): void {
    clearNotice();
    this.found.value = undefined;
    this.maze.value = maze;
    this.playback.start();
    this.solve();
    playSound('launch');
  }

  makeNew(): void {
    closeDialog();
    void attemptLater(async () => {
      const maze = await this.make();
      if (maze) this.use(maze);
    });
  }

  /** Also takes up a search that was cancelled. */
  togglePlaying(): void {
    if (this.found.value) this.playback.toggle();
    else this.solve();
  }

  protected solve(): void {
    this.found.value = undefined;
    void attemptLater(async () => {
      const found = await this.search(this.maze.value);
      if (found) this.found.value = found;
    });
  }
}
