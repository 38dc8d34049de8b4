import { computed, effect, signal, untracked } from '@preact/signals';
import { memo } from '../../../core/memo';
import { sentences, type Phrase } from '../../../core/phrase';
import { freshSeed } from '../../../platform/device';
import { today } from '../../../platform/calendar';
import { listen, together, type Unbind } from '../../../platform/listen';
import { playSound } from '../../../platform/sound';
import { Stopwatch } from '../../../platform/stopwatch';
import { autosave, Kept } from '../../../platform/storage';
import { Viewport } from '../../../stage/viewport';
import { announce } from '../../../ui/announce';
import { closeDialog, mayAbandon, shownDialog } from '../../../ui/dialog';
import { breadthFirst } from '../rules/breadth-first';
import { walkFormat, walkRecordsFormat } from '../rules/formats';
import { openBeside, placeOf, type Cell } from '../rules/maze';
import { exitsOf, glide, hasArrived, newWalk, placeNow, type Walk } from '../rules/walk';
import { say } from './messages';

const HINT_CELLS = 14;
const DAILY_LEVEL = 7;
const DIRECTIONS = [say.down, say.right, say.up, say.left];

export const dailyWalk = memo((day: string) => newWalk(DAILY_LEVEL, 1, day));

function freshWalk(level: number): Walk {
  const box = document.querySelector('.field-area')?.getBoundingClientRect();
  return newWalk(level, box ? box.width / Math.max(1, box.height) : 1, String(freshSeed()));
}

function describe(walk: Walk): Phrase {
  const { maze } = walk;
  const [here, end] = [placeOf(maze, placeNow(walk)), placeOf(maze, maze.end)];
  const exits: Phrase = (language) =>
    exitsOf(maze, placeNow(walk))
      .map((exit) => DIRECTIONS[exit](language))
      .join(', ');
  return say.spokenPlace({ exits, right: end.x - here.x, down: end.y - here.y });
}

export class WalkSession {
  readonly walk = new Kept(walkFormat, () => freshWalk(1));
  readonly records = new Kept(walkRecordsFormat, () => ({}));
  readonly hint = signal<Int32Array | undefined>();
  readonly isRecord = signal(false);
  readonly stopwatch = new Stopwatch();
  readonly viewport = new Viewport();
  readonly maze = computed(() => this.walk.value.maze);
  readonly shortest = computed(() => breadthFirst(this.maze.value) ?? new Int32Array(1));
  readonly isOver = computed(() => hasArrived(this.walk.value));
  readonly isUnderWay = computed(() => this.walk.value.trail.length > 1 && !this.isOver.value);
  readonly isDaily = computed(
    () => dailyWalk(today.value).maze.walls.join('') === this.maze.value.walls.join(''),
  );

  constructor() {
    this.stopwatch.set(this.walk.value.time);
    this.walk.onForeignChange(({ time }) => this.stopwatch.set(time));
  }

  get highestLevel(): number {
    return Math.max(0, ...Object.keys(this.records.value).map(Number));
  }

  open(): Unbind {
    const hidden = signal(document.hidden);
    this.tellPlace();
    return together(
      listen(document, 'visibilitychange', () => (hidden.value = document.hidden)),
      effect(() => {
        const running = this.isUnderWay.value && !hidden.value && !shownDialog.value;
        untracked(() => this.stopwatch.run(running));
      }),
      () => this.stopwatch.run(false),
      autosave(() => this.walk.patchQuietly({ time: this.stopwatch.time })),
    );
  }

  tellPlace(): void {
    announce(describe(this.walk.value));
  }

  go(direction: number): void {
    const cells = glide(this.maze.value, placeNow(this.walk.value), direction);
    if (cells.length > 0 || this.isOver.value) return this.follow(cells);
    playSound('thud', { volume: 0.5 });
    announce(sentences(say.spokenWall, describe(this.walk.value)));
  }

  follow(cells: Cell[]): void {
    if (cells.length === 0 || this.isOver.value) return;
    this.walk.patch({ trail: [...this.walk.value.trail, ...cells], time: this.stopwatch.time });
    const { level, time, trail, helped } = this.walk.value;
    if (!this.hint.value?.includes(placeNow(this.walk.value))) this.hint.value = undefined;
    if (!hasArrived(this.walk.value)) {
      playSound('tick', { volume: 0.5 });
      return this.tellPlace();
    }
    this.stopwatch.set(time);
    playSound('win');
    if (helped || this.isDaily.value) return;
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
      say.spokenHint({
        direction:
          DIRECTIONS.find((_, direction) => openBeside(maze, here, direction) === way?.[1]) ?? '',
      }),
    );
    playSound('chime');
  }

  start(level: number): Promise<void> {
    return this.begin(freshWalk(level));
  }

  /** After the daily maze, the player goes back to their own level. */
  startNext(): Promise<void> {
    return this.start((this.isDaily.value ? this.highestLevel : this.walk.value.level) + 1);
  }

  async begin(walk: Walk): Promise<void> {
    if (!(await mayAbandon(this.isUnderWay.value))) return;
    closeDialog();
    this.hint.value = undefined;
    this.isRecord.value = false;
    this.walk.value = walk;
    this.stopwatch.set(0);
    this.tellPlace();
    playSound('launch');
  }
}
