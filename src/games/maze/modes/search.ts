import { signal } from '@preact/signals';
import type { Unbind } from '../../../core/unbind';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode, SharedFile } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { mazeFormat } from '../rules/formats';
import type { Maze } from '../rules/maze';
import { durationOf } from '../rules/moment';
import { MazeAnimation } from './animation';
import { sharedMaze } from './files';
import type { MazeJobs } from './jobs';

/** A stored maze that is searched in the worker and then played back. Its jobs give nothing if cancelled. */
export abstract class SearchMode<Found> implements Mode {
  readonly session: Workspace<Maze>;
  readonly animation: MazeAnimation;
  readonly found = signal<Found | undefined>();
  readonly work = this.host.newWork<MazeJobs>();

  constructor(
    protected readonly host: Host,
    id: string,
    first: () => Maze,
  ) {
    const onReplaced = () => this.solve();
    this.session = new Workspace(host, {
      format: mazeFormat,
      key: `maze:${id}`,
      first,
      hasWork: () => false,
      onReplaced,
    });
    this.animation = new MazeAnimation(host, id, () => durationOf(this.steps));
  }

  /** How many steps the search took. */
  abstract get steps(): number;
  protected abstract make(): Promise<Maze | undefined>;
  protected abstract search(maze: Maze): Promise<Found | undefined>;

  get maze(): Maze {
    return this.session.state;
  }

  open(): Unbind {
    this.session.save();
    if (!this.found.value) this.solve();
    return this.host.autosave(() => this.animation.save());
  }

  shared(): SharedFile {
    return sharedMaze(this.maze);
  }

  /** Says whether the search is moving on. */
  advance(elapsed: number): boolean {
    return this.found.value !== undefined && this.animation.advance(elapsed);
  }

  makeNew(): void {
    this.host.clearScreen();
    void this.host.tryLater(async () => {
      const maze = await this.make();
      if (maze) await this.use(maze, { kind: 'fresh' });
    });
  }

  /** Also takes up a search that was cancelled. */
  togglePlaying(): void {
    if (this.found.value) this.animation.toggle();
    else this.solve();
  }

  protected async use(maze: Maze, origin: Origin): Promise<boolean> {
    await this.session.replace(maze, origin);
    this.animation.start();
    return true;
  }

  protected solve(): void {
    this.found.value = undefined;
    void this.host.tryLater(async () => {
      const found = await this.search(this.maze);
      if (found) this.found.value = found;
    });
  }
}
