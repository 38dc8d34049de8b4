import { signal } from '@preact/signals';
import { sameBytes } from '../../../core/bytes';
import type { Size } from '../../../core/limits';
import { say, type Phrase } from '../../../core/language/phrase';
import type { Unbind } from '../../../core/unbind';
import { follow } from '../../../session/follow';

import type { Host } from '../../../session/host';
import type { SharedFile } from '../../../session/files';
import type { Mode } from '../../../session/mode';

import { breadthFirst } from '../rules/solving/breadth-first';

import { cornerToCorner, type Maze } from '../rules/maze';
import { AnswerChecker } from './answer-checker';
import { MazeOpener, sharedMaze } from './maze-opener';
import type { MazeJobs } from './jobs';
import { handOut } from './placeholder';
import { mazeSetup } from './setup';
import { Workshop } from './workshop';

/** In a maze of up to this many cells, the path is found between two frames. A larger one goes to the worker. */
const SOLVED_AT_ONCE = 250_000;

export const DRAW_TOOLS = ['wall', 'erase', 'pan'] as const;

const blankMaze = (size: Size) => cornerToCorner(size, new Uint8Array(size.width * size.height));

const isSame = (one: Maze, other: Maze) =>
  one.start === other.start && one.end === other.end && sameBytes(one.walls, other.walls);

/** The workshop's Draw tab. The shortest path follows each change. */
export class DrawMode implements Mode {
  readonly setup = mazeSetup(this.host);
  readonly session = Workshop.shared(this.host, () =>
    blankMaze(this.host.fieldAspect() > 1 ? { width: 24, height: 15 } : { width: 11, height: 15 }),
  );
  readonly tool = this.session.tool(DRAW_TOOLS);
  /** The maze while a stroke is under way. It is stored only when the stroke ends. */
  readonly draft = signal<Maze | undefined>();
  readonly path = signal<Int32Array | 'none' | undefined>();
  readonly work = this.host.newWork<MazeJobs>();
  readonly files = new AnswerChecker(
    this.host,
    new MazeOpener(this.host, this.work, { use: (maze) => this.startFrom(maze) }),
    () => this.maze,
  );
  private readonly solver = this.host.newWork<MazeJobs>();

  constructor(private readonly host: Host) {}

  get maze(): Maze {
    return this.draft.value ?? this.session.state;
  }

  open(): Unbind {
    return follow(
      () => [this.maze, this.draft.value],
      () => this.findPath(),
    );
  }

  shared(): SharedFile {
    return sharedMaze(handOut(this.maze));
  }

  startBlank(): Promise<boolean> {
    return this.startFrom(blankMaze(this.setup.value.recipe), say('maze.confirmBlank'));
  }

  commit(maze = this.draft.value): void {
    if (maze && !isSame(maze, this.session.state)) {
      this.session.draw(maze);
      this.host.playSound('tap');
    }
    this.draft.value = undefined;
  }

  private async startFrom(maze: Maze, text?: Phrase): Promise<boolean> {
    const isTaken = await this.session.bring(maze, { isDrawing: true, text });
    if (isTaken) this.tool.value = 'wall';
    return isTaken;
  }

  private findPath(): void {
    const { maze } = this;
    this.solver.cancel();
    this.path.value =
      maze.walls.length <= SOLVED_AT_ONCE ? (breadthFirst(maze) ?? 'none') : undefined;
    if (this.path.value || this.draft.value) return;
    void this.host.tryAsync(async () => {
      const found = await this.solver.run('shortestPath', maze);
      if (found) this.path.value = found;
    });
  }
}
