import { computed, signal } from '@preact/signals';
import { sameBytes } from '../../../core/bytes';
import { say, sentences } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { OpenedFile, SharedFile } from '../../../session/files';
import type { Mode } from '../../../session/mode';
import { Session } from '../../../session/legacy/session';
import { breadthFirst } from '../rules/solving/breadth-first';
import { olderLevel, walkFormat, walkRecordsFormat } from '../rules/formats';
import { openBeside, type Cell, type Maze } from '../rules/maze';
import { highestLevel } from '../rules/menu-records';
import { rerun } from '../rules/rerun';
import { stickersFor, STICKER_LEVEL } from '../rules/stickers';
import {
  dailyWalk,
  exitsOf,
  givenWalk,
  glide,
  hasArrived,
  newWalk,
  placeNow,
  stepsTo,
  walkAt,
  walkedOn,
  walkThrough,
  type Walk,
} from '../rules/walk/walk';
import { mazeOpener, sharedMaze } from './files';
import type { MazeJobs } from './jobs';
import { mazeSetup } from './setup';
import { describeExits, DIRECTIONS } from './spoken';

const HINT_CELLS = 14;

const REPLACE = { text: say('maze.confirmReplaceWalk'), agree: say('common.replace') };

const describe = (walk: Walk) =>
  describeExits(walk.maze, placeNow(walk), exitsOf(walk.maze, placeNow(walk)));

export class WalkMode implements Mode {
  readonly setup = mazeSetup(this.host);
  readonly records = this.host.stored(walkRecordsFormat, () => ({}));
  readonly hint = signal<Int32Array | undefined>();
  readonly session: Session<Walk> = new Session(this.host, {
    format: walkFormat,
    fresh: (level) =>
      newWalk(level, this.host.fieldAspect({ docks: 1 }), String(this.host.freshSeed())),
    firstOpenLevel: () => highestLevel(this.records.value) + 1,
    hasBegun: ({ trail }) => trail.length > 1,
    ending: (walk) => (hasArrived(walk) ? 'won' : undefined),
    clock: {
      read: ({ time }) => time,
      set: (walk, time) => (walk.time = time),
      runs: ({ trail }) => trail.length > 1,
    },
    record: (walk, ending) => ending === 'won' && this.keepRecord(walk),
    feats: (walk, isFair) => ({
      ...stickersFor(this.records.value),
      'maze-fog': isFair && hasArrived(walk) && walk.isFogged && (this.level ?? 0) >= STICKER_LEVEL,
    }),
    replayOf: (walk) => ({ subject: walk, duration: walk.time }),
    contest: {
      measure: 'time',
      figure: ({ time }) => time,
      best: () => this.records.value[this.level ?? 0]?.time,
      rerun,
      fromStart: ({ maze }) => walkThrough(maze),
      progress: (walk) => Number(hasArrived(walk)),
      hidesProgress: true,
    },
    onReplaced: () => {
      this.hint.value = undefined;
      this.tellPlace();
    },
    daily: {
      deal: dailyWalk,
      figure: ({ time }) => clockText(time, 1),
      isSameDeal: (walk, daily) => sameBytes(walk.maze.walls, daily.maze.walls),
    },
    older(walk, data) {
      const level = olderLevel(walk, data);
      return { origin: level ? { kind: 'level', level } : { kind: 'given' } };
    },
  });
  readonly work = this.host.newWork<MazeJobs>();
  readonly files = mazeOpener({
    host: this.host,
    work: this.work,
    use: (maze, origin) => this.walk(maze, origin),
  });
  readonly maze = computed(() => this.session.state.maze);
  readonly shortest = computed(() => breadthFirst(this.maze.value) ?? new Int32Array(1));

  /** The walk on the screen: the player's own, or a moment of a replay. */
  readonly shown = computed(() => {
    const replay = this.session.replay.value;
    return replay ? walkAt(replay.subject, replay.time) : this.session.state;
  });

  constructor(private readonly host: Host) {}

  /** Nothing for a maze that is no level. */
  get level(): number | undefined {
    const { origin } = this.session.attempt;
    return origin.kind === 'level' ? origin.level : undefined;
  }

  /** A challenge is walked as the friend walked it. */
  get hasFog(): boolean {
    const rival = this.session.challenges?.rivalGame;
    return rival ? rival.isFogged === true : this.setup.value.fog;
  }

  setFog(fog: boolean): void {
    const { session } = this;
    this.setup.patch({ fog });
    if (!fog && !session.isOver) session.update({ ...session.state, isFogged: undefined });
  }

  open(): undefined {
    this.tellPlace();
  }

  shared(): SharedFile {
    return { ...sharedMaze(this.maze.value), about: say('common.linkToStart') };
  }

  receive(parcel: Maze | OpenedFile): unknown {
    return 'bytes' in parcel ? this.files.open(parcel) : this.walk(parcel, { kind: 'given' });
  }

  private walk(maze: Maze, origin: Origin): Promise<boolean> {
    return this.session.begin(givenWalk(maze), origin, { question: REPLACE });
  }

  recordId(): string {
    return 'level';
  }

  tellPlace(): void {
    this.host.announce(describe(this.session.state));
  }

  go(direction: number): { isBlocked: boolean } {
    const cells = glide(this.maze.value, placeNow(this.session.state), direction);
    const isBlocked = cells.length === 0 && !this.session.isOver;
    if (isBlocked) {
      this.host.playSound('thud', { volume: 0.6 });
      this.host.announce(sentences(say('maze.spokenWall'), describe(this.session.state)));
    } else this.follow(cells);
    return { isBlocked };
  }

  trace(to: Cell): void {
    this.follow(stepsTo(this.maze.value, placeNow(this.session.state), to));
  }

  follow(cells: Cell[]): void {
    const { session } = this;
    if (cells.length === 0 || session.isOver) return;
    const { trail, isFogged = trail.length === 1 } = session.state;
    const walk = walkedOn(session.state, cells, session.stopwatch.time);
    session.play(isFogged && this.hasFog ? { ...walk, isFogged } : walk);
    if (!this.hint.value?.includes(placeNow(session.state))) this.hint.value = undefined;
    if (!hasArrived(session.state)) this.tellPlace();
  }

  showHint(): void {
    if (this.session.isOver) return;
    const maze = this.maze.value;
    const here = placeNow(this.session.state);
    const way = (this.hint.value = breadthFirst({ ...maze, start: here })?.slice(0, HINT_CELLS));
    const direction = DIRECTIONS.find((_, each) => openBeside(maze, here, each) === way?.[1]) ?? '';
    this.session.noteHelp();
    this.host.announce(say('maze.spokenHint', { direction }));
    this.host.playSound('chime');
  }

  /** A level's first time is no news, so only beating it counts as a record. */
  private keepRecord({ time, trail }: Walk): boolean {
    const level = this.session.ownLevel;
    const { time: best = Infinity, detour = Infinity } = this.records.value[level] ?? {};
    const extra = trail.length - this.shortest.value.length;
    this.records.patch({
      [level]: { time: Math.min(best, time), detour: Math.min(detour, extra) },
    });
    return time < best && best < Infinity;
  }
}
