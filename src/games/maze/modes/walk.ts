import { computed, signal } from '@preact/signals';
import { sameBytes } from '../../../core/bytes';
import { say, sentences } from '../../../core/language/phrase';
import { clockText } from '../../../core/text/text';
import type { Game } from '../../../engine/move-log';
import type { OpenedFile, SharedFile } from '../../../session/files';
import type { Origin } from '../../../session/formats';
import type { Host } from '../../../session/host';
import type { Mode } from '../../../session/mode';
import { BestResults } from '../../../session/records/best-results';
import { Session } from '../../../session/session';
import { olderWalkAttempt } from '../../../storage/migrations/maze';
import { openNeighbour, type Cell, type Maze } from '../rules/maze';
import { breadthFirst } from '../rules/solving/breadth-first';
import { STICKER_LEVEL, walkStickersFor } from '../rules/stickers';
import { highestLevel, walkRecordsFormat, walkType } from '../rules/walk/formats';
import { dailyMaze, levelMaze, requireWalkable } from '../rules/walk/levels';
import {
  currentCell,
  hasArrived,
  type Walk,
  type WalkMove,
  type WalkSetup,
} from '../rules/walk/rules';
import { exitsOf, glide, stepsTo } from '../rules/walk/steering';
import { MazeOpener, sharedMaze } from './maze-opener';
import type { MazeJobs } from './jobs';
import { mazeSetup } from './setup';
import { describeExits, DIRECTION_NAMES } from './spoken';

type WalkGame = Game<WalkSetup, Walk, WalkMove>;

const HINT_CELLS = 14;

const REPLACE = { text: say('maze.confirmReplaceWalk'), agree: say('common.replace') };

const describe = (walk: Walk) =>
  describeExits(walk.maze, currentCell(walk), exitsOf(walk.maze, currentCell(walk)));

/** Endless: mazes that grow with each level, walked against the clock. It also has the daily maze. */
export class WalkMode implements Mode {
  readonly setup = mazeSetup(this.host);
  readonly records = new BestResults(this.host, walkRecordsFormat);
  readonly hint = signal<Int32Array | undefined>();
  readonly session: Session<WalkSetup, Walk, WalkMove> = new Session(this.host, {
    type: walkType,
    fresh: (level) => ({
      maze: levelMaze(level, this.host.fieldAspect(), String(this.host.freshSeed())),
    }),
    firstOpenLevel: () => highestLevel(this.records.all) + 1,
    clock: 'fromFirstMove',
    record: (game, outcome) => outcome === 'won' && this.keepRecord(game),
    stickers: ({ setup, state }: WalkGame, isFair) => ({
      ...walkStickersFor(this.records.all),
      'maze-fog':
        isFair && hasArrived(state) && setup.isFogged && (this.level ?? 0) >= STICKER_LEVEL,
    }),
    contest: { measure: 'time', best: () => this.levelRecord?.time, hidesProgress: true },
    daily: {
      deal: (day) => ({ maze: dailyMaze(day) }),
      isDealOf: ({ setup }, day) => sameBytes(setup.maze.walls, dailyMaze(day).walls),
      figure: ({ time }) => clockText(time, 1),
    },
    onReplaced: () => {
      this.hint.value = undefined;
      this.announcePlace();
    },
    older: olderWalkAttempt,
  });
  readonly work = this.host.newWork<MazeJobs>();
  readonly files = new MazeOpener(this.host, this.work, {
    use: (maze, origin) => this.begin(maze, origin),
  });
  /** The walk on the screen: the player's own, or a moment of a replay. */
  readonly shown = computed(() => this.session.shown.state);
  readonly shortest = computed(() => this.shown.value.shortest);

  constructor(private readonly host: Host) {}

  /** It is undefined for a maze that is not a level, such as the daily one. */
  get level(): number | undefined {
    const { origin } = this.session.attempt;
    return origin.kind === 'level' ? origin.level : undefined;
  }

  get levelRecord() {
    return this.level === undefined ? undefined : this.records.of(this.level);
  }

  /** A challenge has fog if the friend had it, whatever the player's own setting is. */
  get hasFog(): boolean {
    const rival = this.session.challenges?.rival.log;
    return rival ? rival.setup.isFogged === true : this.setup.value.fog;
  }

  /** A replay has the fog that its walker had, until they arrive. */
  get showsFog(): boolean {
    const log = this.session.replay.value?.subject.log;
    return (log ? log.setup.isFogged === true : this.hasFog) && !hasArrived(this.shown.value);
  }

  setFog(fog: boolean): void {
    const { session } = this;
    this.setup.patch({ fog });
    if (!fog && !session.isOver) session.amend({ maze: session.state.maze });
  }

  open(): undefined {
    this.announcePlace();
  }

  shared(): SharedFile {
    return { ...sharedMaze(this.session.state.maze), about: say('common.linkToStart') };
  }

  receive(parcel: Maze | OpenedFile): unknown {
    return 'bytes' in parcel ? this.files.open(parcel) : this.begin(parcel, { kind: 'given' });
  }

  recordId(): string {
    return 'level';
  }

  announcePlace(): void {
    this.host.announce(describe(this.session.state));
  }

  go(direction: number): { isBlocked: boolean } {
    const { state, isOver } = this.session;
    const cells = glide(state.maze, currentCell(state), direction);
    const isBlocked = cells.length === 0 && !isOver;
    if (isBlocked) {
      this.host.playSound('thud', { volume: 0.6 });
      this.host.announce(sentences(say('maze.spokenWall'), describe(state)));
    } else this.move(cells);
    return { isBlocked };
  }

  dragTo(cell: Cell): void {
    const { state } = this.session;
    this.move(stepsTo(state.maze, currentCell(state), cell));
  }

  move(cells: WalkMove): void {
    const { session } = this;
    if (cells.length === 0 || session.isOver) return;
    const { setup, moves } = session.game;
    if (moves.length === 0 && this.hasFog) session.amend({ ...setup, isFogged: true });
    if (!session.move(cells)) return;
    if (!this.hint.value?.includes(currentCell(session.state))) this.hint.value = undefined;
    if (!hasArrived(session.state)) this.announcePlace();
  }

  showHint(): void {
    const { state, isOver } = this.session;
    if (isOver) return;
    const here = currentCell(state);
    const path = breadthFirst({ ...state.maze, start: here })?.slice(0, HINT_CELLS);
    const direction = DIRECTION_NAMES.find(
      (_, each) => openNeighbour(state.maze, here, each) === path?.[1],
    );
    this.hint.value = path;
    this.session.noteHelp();
    this.host.announce(say('maze.spokenHint', { direction: direction ?? '' }));
    this.host.playSound('chime');
  }

  private begin(maze: Maze, origin: Origin): Promise<boolean> {
    return this.session.begin({ maze: requireWalkable(maze) }, origin, { question: REPLACE });
  }

  /** Returns whether the walk beat the level's earlier time. A first win is stored, but is not called a record. */
  private keepRecord({ time, state }: WalkGame): boolean {
    const detour = state.trail.length - state.shortest.length;
    return this.records.note(this.session.ownLevel, { time, detour }).includes('time');
  }
}
