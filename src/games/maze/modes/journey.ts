import { computed, signal } from '@preact/signals';
import { range } from '../../../core/geometry';
import { say, sentences } from '../../../core/language/phrase';
import type { Contest } from '../../../session/contest';
import type { Attempt } from '../../../session/formats';
import type { Ending } from '../../../session/game-rules';
import type { Host } from '../../../session/host';
import type { Mode, OpenedFile, Opener } from '../../../session/mode';
import { Session } from '../../../session/session';
import { LARGEST_FILE } from '../rules/files/file-kinds';
import { progressFormat, tripFormat } from '../rules/journey/stored';
import { stageOf, STAGES, starsFor, type Stage } from '../rules/journey/lands';
import { holds, step, SYMBOLS, TREASURES, type Place } from '../rules/journey/level';
import { bestWay, placesOn } from '../rules/journey/search';
import { endingOf, glide, placeNow, placesOf, stepsOf, type Trip } from '../rules/journey/trip';
import { beside, type Cell } from '../rules/maze';
import { journeyFeatsOf } from '../rules/stickers';
import { stepsTo } from '../rules/walk/walk';
import { describePlace, DIRECTIONS, nameOfThing } from './spoken';

const HINT_STEPS = 8;
const HINT_SLIDES = 2;
/** Milliseconds a step, in a replay. */
const REPLAY_PACE = 200;

const startOf = ({ id }: { id: string }): Trip => ({ id, moves: [] });

const CONTEST: Contest<Trip> = {
  measure: 'steps',
  figure: stepsOf,
  // A trip is only its moves, which its format has played through.
  rerun(trip) {
    const steps = stepsOf(trip);
    const reach = endingOf(trip) === 'won' ? 1 : 0;
    return {
      game: trip,
      marks: range(steps).map((step) => [step + 1, (reach * (step + 1)) / steps]),
    };
  },
  fromStart: startOf,
  progress: (trip) => Number(endingOf(trip) === 'won'),
  hidesProgress: true,
  elapsed: stepsOf,
};

export class JourneyMode implements Mode {
  readonly progress = this.host.stored(progressFormat, () => ({}));
  readonly hint = signal<Cell[] | undefined>();
  readonly session: Session<Trip> = new Session(this.host, {
    format: tripFormat,
    fresh: (level) => startOf(STAGES[(level - 1) % STAGES.length]),
    firstOpenLevel: () => this.firstOpen?.number ?? 1,
    hasBegun: ({ moves }) => moves.length > 0,
    ending: endingOf,
    undo: {
      before: ({ id, moves }) => (moves.length > 0 ? { id, moves: moves.slice(0, -1) } : undefined),
      onDone: () => this.arrive(),
    },
    onReplaced: () => this.arrive(),
    onEnd: (trip, ending, attempt) => this.keepStars(trip, ending, attempt),
    feats: () => journeyFeatsOf(this.progress.value),
    replayOf: (trip) => ({ subject: trip, duration: REPLAY_PACE * stepsOf(trip) }),
    contest: CONTEST,
  });
  /** A maze from a file is walked in Endless. */
  readonly files: Opener = {
    maxBytes: LARGEST_FILE.page,
    open: (file: OpenedFile) => this.host.handOver('walk', file),
  };
  readonly stage = computed(() => stageOf(this.session.state.id));
  /** The best steps from here. Nothing once there is no way on. */
  readonly wayOn = computed(() => bestWay(this.stage.value, placeNow(this.session.state)));
  readonly shortest = computed(() => this.cellsOn(this.stage.value.way));

  /** The trip on the screen: the player's own, or a moment of a replay. */
  readonly shown = computed(() => {
    const replay = this.session.replay.value;
    const { id, moves } = replay?.subject ?? this.session.state;
    const steps = moves.flat().slice(0, replay && Math.round(replay.time / REPLAY_PACE));
    const places = placesOf({ id, moves: [steps] });
    return {
      maze: stageOf(id).maze,
      trail: places.map(({ cell }) => cell),
      places,
      steps: steps.length,
    };
  });

  constructor(private readonly host: Host) {}

  /** Nothing once the whole journey is done. */
  get firstOpen(): Stage | undefined {
    return STAGES.find(({ id }) => !this.progress.value[id]);
  }

  get isStuck(): boolean {
    return !this.session.isOver && !this.wayOn.value;
  }

  open(): undefined {
    this.tellPlace();
  }

  recordId(): string {
    return 'journey';
  }

  tellPlace(): void {
    const stage = this.stage.value;
    const { state, isOver } = this.session;
    if (isOver) return;
    const opening =
      state.moves.length > 0
        ? []
        : [say('maze.spokenLevel', { number: stage.number, land: say(`maze.land.${stage.land}`) })];
    this.host.announce(
      sentences(
        ...opening,
        ...(this.isStuck ? [say('maze.stuck')] : []),
        describePlace(stage, placeNow(state)),
      ),
    );
  }

  go(direction: number): { isBlocked: boolean } {
    const stage = this.stage.value;
    const place = placeNow(this.session.state);
    if (!this.session.isRunning) return { isBlocked: false };
    const move = glide(stage, place, direction);
    if (move.length > 0) this.move(move);
    else {
      const thing = nameOfThing(stage.things.charAt(beside(stage.maze, place.cell, direction)));
      this.host.playSound('thud', { volume: 0.6 });
      this.host.announce(
        sentences(
          thing ? say('maze.spokenShut', { thing }) : say('maze.spokenWall'),
          describePlace(stage, place),
        ),
      );
    }
    return { isBlocked: move.length === 0 };
  }

  /** Follows a finger a few cells, as long as each step ends where the finger went. A guard allows one at a time. */
  trace(to: Cell): void {
    const stage = this.stage.value;
    const from = placeNow(this.session.state);
    const cells = stepsTo(stage.maze, from.cell, to);
    if (!this.session.isRunning || (from.guard >= 0 && cells.length > 1)) return;
    const steps: number[] = [];
    let place = from;
    for (const cell of cells) {
      const direction = range(4).findIndex((each) => beside(stage.maze, place.cell, each) === cell);
      const next = direction < 0 ? undefined : step(stage, place, direction).at(-1);
      if (!next) break;
      steps.push(direction);
      place = next;
      if (next.cell !== cell) break;
    }
    if (steps.length > 0) this.move(steps);
  }

  /** Back to the last place from which there was a way on. */
  backOut(): void {
    while (this.isStuck) this.session.history.undo();
  }

  showHint(): void {
    const way = this.wayOn.value;
    if (!this.session.isRunning || !way) return;
    this.session.noteHelp();
    this.hint.value = this.cellsOn(
      way.slice(0, this.stage.value.things.includes(SYMBOLS.ice) ? HINT_SLIDES : HINT_STEPS),
      placeNow(this.session.state),
    );
    this.host.announce(say('maze.spokenHint', { direction: DIRECTIONS[way[0]] }));
    this.host.playSound('chime');
  }

  retry(): Promise<boolean> {
    const { session } = this;
    return session.begin(startOf(session.state), session.attempt.origin, {
      isQuick: true,
      isRetry: true,
    });
  }

  /** For Enter: the next level after a win, and else this one again. After the last comes one that was left out. */
  goOn(): void {
    const isLast = this.stage.value.number === STAGES.length;
    if (this.session.result?.isWon && isLast)
      void this.session.beginFresh({}, this.firstOpen?.number ?? 1);
    else if (this.session.result?.isWon) this.session.goOn();
    else if (this.session.isOver || this.isStuck) void this.retry();
  }

  private move(steps: number[]): void {
    const { session } = this;
    const before = placeNow(session.state);
    session.play({ id: session.state.id, moves: [...session.state.moves, steps] });
    const place = placeNow(session.state);
    const found = Array.from(TREASURES).flatMap(
      (each) => (holds(place, each) && !holds(before, each) && nameOfThing(each)) || [],
    );
    this.hint.value = undefined;
    if (session.isOver) return;
    this.host.announce(
      sentences(
        ...found.map((thing) => say('maze.spokenFound', { thing })),
        describePlace(this.stage.value, place),
      ),
    );
  }

  private arrive(): void {
    this.hint.value = undefined;
    this.tellPlace();
  }

  private cellsOn(directions: number[], from?: Place): Cell[] {
    return placesOn(this.stage.value, directions, from)?.map(({ cell }) => cell) ?? [];
  }

  private keepStars(trip: Trip, ending: Ending | undefined, { help }: Attempt): void {
    if (ending !== 'won') return;
    const steps = stepsOf(trip);
    const stars = starsFor(steps, stageOf(trip.id).par, help !== undefined);
    this.progress.value = progressFormat.merge(this.progress.value, {
      [trip.id]: { steps, stars },
    });
  }
}
