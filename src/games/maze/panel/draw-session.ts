import { effect, signal, untracked } from '@preact/signals';
import type { Point } from '../../../core/geometry';
import type { Size } from '../../../core/limits';
import type { Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { StoredSignal } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { History } from '../../../ui/history';
import { attemptLater, clearNotice } from '../../../ui/notice';
import { breadthFirst } from '../rules/breadth-first';
import { mazeFormat } from '../rules/formats';
import { cornerToCorner, type Maze } from '../rules/maze';
import { newWork } from './work';

/** Up to this many cells, the way is found between two frames. */
const SOLVED_AT_ONCE = 250_000;
const UNDO_BYTES = 40_000_000;

export const blankMaze = (size: Size) =>
  cornerToCorner(size, new Uint8Array(size.width * size.height));

export class DrawSession {
  readonly kept = new StoredSignal(
    mazeFormat,
    () =>
      blankMaze(innerWidth > innerHeight ? { width: 24, height: 15 } : { width: 11, height: 15 }),
    'maze:draw',
  );
  /** The maze while a stroke is under way. */
  readonly draft = signal<Maze | undefined>();
  readonly way = signal<Int32Array | 'none' | undefined>();
  readonly tool = signal<'wall' | 'erase' | 'pan'>('wall');
  readonly cursor = signal<Point | undefined>();
  readonly viewport = new Viewport();
  readonly work = newWork();
  readonly history = new History<Maze>(
    () => this.kept.value,
    (maze) => (this.kept.value = maze),
    ({ walls }) => Math.min(200, Math.floor(UNDO_BYTES / walls.length)),
  );
  private readonly solver = newWork();

  constructor() {
    this.kept.onForeignChange(() => this.history.forget());
  }

  get maze(): Maze {
    return this.draft.value ?? this.kept.value;
  }

  followWay(): Unbind {
    return effect(() => {
      const { maze } = this;
      untracked(() => this.findWay(maze));
    });
  }

  commit(maze = this.draft.value): void {
    if (maze && maze !== this.kept.value) {
      clearNotice();
      this.history.change(maze);
      playSound('tap');
    }
    this.draft.value = undefined;
  }

  private findWay(maze: Maze): void {
    this.solver.cancel();
    this.way.value =
      maze.walls.length <= SOLVED_AT_ONCE ? (breadthFirst(maze) ?? 'none') : undefined;
    if (this.way.value || this.draft.value) return;
    void attemptLater(async () => {
      const found = await this.solver.run('way', maze);
      if (found) this.way.value = found;
    });
  }
}
