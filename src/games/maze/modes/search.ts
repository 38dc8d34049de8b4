import { computed, signal } from '@preact/signals';
import { together, type Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { SharedFile } from '../../../session/files';
import type { Mode } from '../../../session/mode';
import type { Workspace } from '../../../session/workspace';
import type { Maze } from '../rules/maze';
import { durationOf } from '../rules/solving/moment';
import { MazeAnimation } from './animation';
import { sharedMaze } from './maze-opener';
import type { MazeJobs } from './jobs';
import { handOut } from './placeholder';

/**
 * The base of the modes that search a stored maze in the worker, and then play the search back. `make` and `search`
 * resolve to undefined if they are cancelled.
 */
export abstract class SearchMode<Found, Space extends Workspace<Maze>> implements Mode {
  readonly animation: MazeAnimation;
  readonly work = this.host.newWork<MazeJobs>();
  private readonly searched = signal<{ maze: Maze; found?: Found } | undefined>();
  /** The result of the search. It is undefined until the maze that is now on the screen has been searched. */
  readonly found = computed(() =>
    this.searched.value?.maze === this.maze ? this.searched.value.found : undefined,
  );

  constructor(
    protected readonly host: Host,
    id: string,
    readonly session: Space,
  ) {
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
    return together(
      follow(
        () => this.maze,
        (maze) => {
          const before = this.searched.value?.maze;
          if (before && before !== maze) this.animation.start();
          if (!this.found.value) this.solve();
        },
      ),
      this.host.autosave(() => this.animation.save()),
    );
  }

  shared(): SharedFile {
    return sharedMaze(handOut(this.session.state));
  }

  /** Returns whether the animation is moving. */
  advance(elapsed: number): boolean {
    return this.found.value !== undefined && this.animation.advance(elapsed);
  }

  makeNew(): void {
    this.host.clearScreen();
    void this.host.tryAsync(async () => {
      const maze = await this.make();
      if (maze) await this.use(maze, { kind: 'fresh' });
    });
  }

  /** Plays or pauses. If the search was cancelled, it is started again. */
  togglePlaying(): void {
    if (this.found.value) this.animation.toggle();
    else this.solve();
  }

  protected use(maze: Maze, origin: Origin): Promise<boolean> {
    return this.session.replace(maze, origin);
  }

  protected solve(): void {
    const { maze } = this;
    this.searched.value = { maze };
    void this.host.tryAsync(async () => {
      const found = await this.search(maze);
      if (found) this.searched.value = { maze, found };
    });
  }
}
