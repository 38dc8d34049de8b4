import { computed, signal } from '@preact/signals';
import { sameBytes } from '../../../core/bytes';
import { memo } from '../../../core/memo';
import { joined, say, sentences, type Phrase } from '../../../core/phrase';
import { freshSeed } from '../../../platform/device';
import { listen, together, type Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { Stopwatch } from '../../../platform/stopwatch';
import { StoredSignal } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { announce } from '../../../ui/announce';
import { mayReplace, shownDialog } from '../../../ui/dialog';
import { breadthFirst } from '../rules/breadth-first';
import { walkFormat, walkRecordsFormat } from '../rules/formats';
import { openBeside, placeOf, type Cell } from '../rules/maze';
import { highestLevel } from '../rules/menu-records';
import { dailyWalk, exitsOf, glide, hasArrived, newWalk, placeNow, type Walk } from '../rules/walk';

const HINT_CELLS = 14;
const DIRECTIONS = [say('maze.down'), say('maze.right'), say('maze.up'), say('maze.left')];

const dailyWalls = memo((day) => dailyWalk(day).maze.walls);

function freshWalk(level: number): Walk {
  const box = document.querySelector('.field-area')?.getBoundingClientRect();
  return newWalk(level, box ? box.width / Math.max(1, box.height) : 1, String(freshSeed()));
}

function describe(walk: Walk): Phrase {
  const { maze } = walk;
  const [here, end] = [placeOf(maze, placeNow(walk)), placeOf(maze, maze.end)];
  const exits = joined(
    exitsOf(maze, placeNow(walk)).map((exit) => DIRECTIONS[exit]),
    ', ',
  );
  return say('maze.spokenPlace', {
    exits,
    columns: Math.abs(end.x - here.x),
    across: end.x < here.x ? say('maze.left') : say('maze.right'),
    rows: Math.abs(end.y - here.y),
    along: end.y < here.y ? say('maze.up') : say('maze.down'),
  });
}

export class WalkSession {
  readonly walk = new StoredSignal(walkFormat, () => freshWalk(1));
  readonly records = new StoredSignal(walkRecordsFormat, () => ({}));
  readonly hint = signal<Int32Array | undefined>();
  readonly isRecord = signal(false);
  readonly stopwatch = new Stopwatch(this.walk);
  readonly viewport = new Viewport();
  readonly maze = computed(() => this.walk.value.maze);
  readonly shortest = computed(() => breadthFirst(this.maze.value) ?? new Int32Array(1));
  readonly isOver = computed(() => hasArrived(this.walk.value));
  readonly isUnderWay = computed(() => this.walk.value.trail.length > 1 && !this.isOver.value);

  get highestLevel(): number {
    return highestLevel(this.records.value);
  }

  /** Daily and given mazes stand apart: after one, the player goes on from their own level. */
  get ownLevel(): number {
    const { kind, level } = this.walk.value;
    return kind === 'level' ? level : this.highestLevel + 1;
  }

  isDailyOf(day: string): boolean {
    return this.walk.value.kind === 'daily' && sameBytes(this.maze.value.walls, dailyWalls(day));
  }

  open(): Unbind {
    const hidden = signal(document.hidden);
    this.tellPlace();
    return together(
      listen(document, 'visibilitychange', () => (hidden.value = document.hidden)),
      this.stopwatch.runWhile(() => this.isUnderWay.value && !hidden.value && !shownDialog.value),
    );
  }

  tellPlace(): void {
    announce(describe(this.walk.value));
  }

  go(direction: number): void {
    const cells = glide(this.maze.value, placeNow(this.walk.value), direction);
    if (cells.length > 0 || this.isOver.value) return this.follow(cells);
    playSound('thud', { volume: 0.5 });
    announce(sentences(say('maze.spokenWall'), describe(this.walk.value)));
  }

  follow(cells: Cell[]): void {
    if (cells.length === 0 || this.isOver.value) return;
    this.walk.patch({ trail: [...this.walk.value.trail, ...cells], time: this.stopwatch.time });
    const { kind, level, time, trail, helped } = this.walk.value;
    if (!this.hint.value?.includes(placeNow(this.walk.value))) this.hint.value = undefined;
    if (!hasArrived(this.walk.value)) {
      playSound('tick', { volume: 0.5 });
      return this.tellPlace();
    }
    this.stopwatch.set(time);
    playSound('win');
    if (helped || kind !== 'level') return;
    const { time: best = Infinity, detour = Infinity } = this.records.value[level] ?? {};
    this.isRecord.value = time < best && best < Infinity;
    this.records.patch({
      [level]: {
        time: Math.min(best, time),
        detour: Math.min(detour, trail.length - this.shortest.value.length),
      },
    });
  }

  showHint(): void {
    if (this.isOver.value) return;
    const [maze, here] = [this.maze.value, placeNow(this.walk.value)];
    const way = breadthFirst({ ...maze, start: here })?.slice(0, HINT_CELLS);
    this.hint.value = way;
    this.walk.patch({ helped: true });
    announce(
      say('maze.spokenHint', {
        direction:
          DIRECTIONS.find((_, direction) => openBeside(maze, here, direction) === way?.[1]) ?? '',
      }),
    );
    playSound('chime');
  }

  start(level = this.ownLevel): Promise<void> {
    return this.begin(freshWalk(level));
  }

  startNext(): Promise<void> {
    return this.start(this.ownLevel + Number(this.walk.value.kind === 'level'));
  }

  async begin(walk: Walk): Promise<void> {
    const question =
      walk.kind === 'given' ? [say('maze.confirmReplaceWalk'), say('common.replace')] : [];
    if (!(await mayReplace(this.isUnderWay.value, ...question))) return;
    this.hint.value = undefined;
    this.isRecord.value = false;
    this.walk.value = walk;
    this.stopwatch.set(0);
    this.tellPlace();
    playSound('launch');
  }
}
