import { signal } from '@preact/signals';
import type { Size } from '../../../core/limits';
import { say, type Phrase } from '../../../core/phrase';
import type { Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';
import { History } from '../../../session/history';
import type { Host } from '../../../session/host';
import type { Mode, SharedFile } from '../../../session/mode';
import { Workspace } from '../../../session/workspace';
import { breadthFirst } from '../rules/breadth-first';
import { mazeFormat } from '../rules/formats';
import { cornerToCorner, type Maze } from '../rules/maze';
import { mazeOpener, sharedMaze } from './files';
import type { MazeJobs } from './jobs';
import { mazeSetup } from './setup';

/** Up to this many cells, the way is found between two frames. */
const SOLVED_AT_ONCE = 250_000;
const UNDO_BYTES = 40_000_000;

export const DRAW_TOOLS = ['wall', 'erase', 'pan'] as const;

const blankMaze = (size: Size) => cornerToCorner(size, new Uint8Array(size.width * size.height));

export class DrawMode implements Mode {
  readonly setup = mazeSetup(this.host);
  readonly session: Workspace<Maze> = new Workspace(this.host, {
    format: mazeFormat,
    key: 'maze:draw',
    first: () =>
      blankMaze(
        this.host.fieldAspect() > 1 ? { width: 24, height: 15 } : { width: 11, height: 15 },
      ),
    hasWork: ({ walls }) => walls.includes(1),
    onReplaced: () => this.history.forget(),
  });
  readonly history = new History<Maze>(this.host, {
    read: () => this.session.state,
    write: (maze) => this.session.play(maze),
    depth: ({ walls }) => Math.min(200, Math.floor(UNDO_BYTES / walls.length)),
  });
  readonly tool = this.session.tool(DRAW_TOOLS);
  /** The maze while a stroke is under way. */
  readonly draft = signal<Maze | undefined>();
  readonly way = signal<Int32Array | 'none' | undefined>();
  readonly work = this.host.newWork<MazeJobs>();
  readonly files = mazeOpener({
    host: this.host,
    work: this.work,
    use: (maze) => this.receive(maze),
  });
  private readonly solver = this.host.newWork<MazeJobs>();

  constructor(private readonly host: Host) {}

  get maze(): Maze {
    return this.draft.value ?? this.session.state;
  }

  open(): Unbind {
    return follow(
      () => [this.maze, this.draft.value],
      () => this.findWay(),
    );
  }

  shared(): SharedFile {
    return sharedMaze(this.maze);
  }

  receive(maze: Maze): Promise<boolean> {
    return this.startFrom(maze, say('maze.confirmReplaceDrawing'));
  }

  startBlank(): Promise<boolean> {
    return this.startFrom(blankMaze(this.setup.value.recipe), say('maze.confirmBlank'));
  }

  commit(maze = this.draft.value): void {
    if (maze && maze !== this.session.state) {
      this.history.change(maze);
      this.host.playSound('tap');
    }
    this.draft.value = undefined;
  }

  /** It can be undone too, but not after a reload, and so it asks. */
  private async startFrom(maze: Maze, text: Phrase): Promise<boolean> {
    if (!(await this.session.mayReplace({ text, agree: say('common.replace') }))) return false;
    this.host.clearScreen();
    this.commit(maze);
    this.tool.value = 'wall';
    return true;
  }

  private findWay(): void {
    const { maze } = this;
    this.solver.cancel();
    this.way.value =
      maze.walls.length <= SOLVED_AT_ONCE ? (breadthFirst(maze) ?? 'none') : undefined;
    if (this.way.value || this.draft.value) return;
    void this.host.tryLater(async () => {
      const found = await this.solver.run('way', maze);
      if (found) this.way.value = found;
    });
  }
}
