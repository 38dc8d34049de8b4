import { computed, signal } from '@preact/signals';
import { say, sentences } from '../../../core/language/phrase';
import type { Game } from '../../../engine/move-log';
import type { Host } from '../../../session/host';
import type { OpenedFile, Opener } from '../../../session/files';
import type { Mode } from '../../../session/mode';
import { Campaign } from '../../../session/records/campaign';
import { Session } from '../../../session/session';
import { LARGEST_FILE } from '../rules/files/file-kinds';
import { journeyType, progressFormat } from '../rules/journey/formats';
import { stageOf, STAGES } from '../rules/journey/stages';
import { holds, step, SYMBOLS, PICKUPS, type Place } from '../rules/journey/level';
import { shortestSolution, placesOn } from '../rules/journey/search';
import { currentPlace, type Trip, type TripMove, type TripSetup } from '../rules/journey/rules';
import { glide } from '../rules/journey/steering';
import { canTurn, turnDirection, turnLevel, turnPlace } from '../rules/journey/turning';
import { neighbour, DIRECTIONS, type Cell } from '../rules/maze';
import { journeyStickersFor } from '../rules/stickers';
import { stepsTo } from '../rules/walk/steering';
import { handOver } from './handover';
import { describePlace, DIRECTION_NAMES, nameOfThing } from './spoken';

const HINT_STEPS = 8;
const HINT_SLIDES = 2;
/** The milliseconds that a replay takes over one step. */
const REPLAY_PACE = 200;
/** A solution of at most this many times the par earns the second star, and one at par earns the third. */
const FAIR_DETOUR = 1.5;

/**
 * The journey: a map of small puzzle mazes, with stars for few steps. A level may be turned to fit the screen. Only the
 * session, `stage` and `solutionFromHere` know it unturned, and all other cells and directions are as the player sees them.
 */
export class JourneyMode implements Mode {
  private readonly isUpright = signal(this.host.fieldAspect() < 1);
  private readonly hinted = signal<Place[] | undefined>();
  readonly campaign = new Campaign(this.host, {
    levels: STAGES,
    format: progressFormat,
    idOf: ({ setup }: Game<TripSetup, Trip, TripMove>) => setup.id,
    figures: ({ state }) => ({ steps: state.steps }),
    goals({ state: { id, steps } }) {
      const { par } = stageOf(id);
      return [steps <= FAIR_DETOUR * par, steps <= par];
    },
  });
  readonly session: Session<TripSetup, Trip, TripMove> = new Session(this.host, {
    type: journeyType,
    fresh: (level) => ({ id: this.campaign.levelAt(level).id }),
    firstOpenLevel: () => this.campaign.firstOpenNumber,
    campaign: this.campaign,
    undo: { onDone: () => this.showNewPlace() },
    onReplaced: () => this.showNewPlace(),
    stickers: () => journeyStickersFor(this.campaign.bests.all),
    replayPace: (steps) => REPLAY_PACE * steps.length,
    contest: { measure: 'steps', hidesProgress: true, hasEvenPace: true },
  });
  /** A maze from a file is walked in Endless. */
  readonly files: Opener = {
    maxBytes: LARGEST_FILE.page,
    open: (file: OpenedFile) => handOver(this.host, 'walk', file),
  };
  readonly stage = computed(() => stageOf(this.session.state.id));
  /** The directions of the fewest steps from here. It is undefined once the end can no longer be reached. */
  readonly solutionFromHere = computed(() =>
    shortestSolution(this.stage.value, currentPlace(this.session.state)),
  );
  readonly isTurned = computed(() => this.isUpright.value && canTurn(this.stage.value));
  /** The level as it lies on the screen. */
  readonly layout = computed(() =>
    this.isTurned.value ? turnLevel(this.stage.value) : this.stage.value,
  );
  readonly shortest = computed(() =>
    this.cellsOf(placesOn(this.stage.value, this.stage.value.solution) ?? []),
  );
  readonly hint = computed(() => this.hinted.value && this.cellsOf(this.hinted.value));

  /** The trip on the screen: the player's own, or a moment of a replay. */
  readonly shown = computed(() => {
    const trip = this.session.shown.state;
    const places = trip.places.map((place) => this.asSeen(place));
    return { ...trip, places, maze: this.layout.value.maze, trail: places.map(({ cell }) => cell) };
  });

  constructor(private readonly host: Host) {}

  get isStuck(): boolean {
    return !this.session.isOver && !this.solutionFromHere.value;
  }

  open(): undefined {
    this.announcePlace();
  }

  recordId(): string {
    return 'journey';
  }

  /** The music hurries as the steps near the par. */
  tension(): number {
    return (0.8 * this.session.state.steps) / this.stage.value.par;
  }

  setUpright(isUpright: boolean): void {
    const wasTurned = this.isTurned.value;
    this.isUpright.value = isUpright;
    if (this.isTurned.value !== wasTurned) this.announcePlace();
  }

  announcePlace(): void {
    const stage = this.stage.value;
    const { state, isOver } = this.session;
    if (isOver) return;
    const opening =
      state.steps > 0
        ? []
        : [say('maze.spokenLevel', { number: stage.number, land: say(`maze.land.${stage.land}`) })];
    this.host.announce(
      sentences(
        ...opening,
        ...(this.isStuck ? [say('maze.stuck')] : []),
        describePlace(this.layout.value, this.place),
      ),
    );
  }

  go(direction: number): { isBlocked: boolean } {
    const stage = this.layout.value;
    const { place } = this;
    if (!this.session.isRunning) return { isBlocked: false };
    const move = glide(stage, place, direction);
    if (move.length > 0) this.move(move);
    else {
      const thing = nameOfThing(stage.things.charAt(neighbour(stage.maze, place.cell, direction)));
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

  /**
   * Follows a finger for a few cells, as long as each step ends where the finger went. On a level with a guard it
   * follows only one step at a time.
   */
  dragTo(to: Cell): void {
    const stage = this.layout.value;
    const from = this.place;
    const cells = stepsTo(stage.maze, from.cell, to);
    if (!this.session.isRunning || (from.guard >= 0 && cells.length > 1)) return;
    const steps: number[] = [];
    let place = from;
    for (const cell of cells) {
      const direction = DIRECTIONS.findIndex(
        (each) => neighbour(stage.maze, place.cell, each) === cell,
      );
      const next = direction < 0 ? undefined : step(stage, place, direction).at(-1);
      if (!next) break;
      steps.push(direction);
      place = next;
      if (next.cell !== cell) break;
    }
    if (steps.length > 0) this.move(steps);
  }

  /** Undoes moves until the end can be reached again. */
  backOut(): void {
    while (this.isStuck) this.session.history.undo();
  }

  showHint(): void {
    const solution = this.solutionFromHere.value;
    if (!this.session.isRunning || !solution) return;
    this.session.noteHelp();
    this.hinted.value = placesOn(
      this.stage.value,
      solution.slice(0, this.stage.value.things.includes(SYMBOLS.ice) ? HINT_SLIDES : HINT_STEPS),
      currentPlace(this.session.state),
    );
    this.host.announce(
      say('maze.spokenHint', { direction: DIRECTION_NAMES[this.turned(solution[0])] }),
    );
    this.host.playSound('chime');
  }

  /**
   * Handles Enter. After a win it begins the next level, or after the last level one that is still unwon. A player who
   * is caught or stuck starts the same level again.
   */
  goOn(): void {
    const isLast = this.stage.value.number === STAGES.length;
    if (this.session.result?.isWon && isLast)
      void this.session.beginFresh({}, this.campaign.firstOpenNumber);
    else if (this.session.result?.isWon) this.session.goOn();
    else if (this.session.isOver || this.isStuck) void this.session.retry();
  }

  private move(steps: number[]): void {
    const { session } = this;
    const before = currentPlace(session.state);
    if (!session.move(steps.map((direction) => this.turned(direction)))) return;
    const { place } = this;
    const found = Array.from(PICKUPS).flatMap(
      (each) => (holds(place, each) && !holds(before, each) && nameOfThing(each)) || [],
    );
    this.hinted.value = undefined;
    if (session.isOver) return;
    this.host.announce(
      sentences(
        ...found.map((thing) => say('maze.spokenFound', { thing })),
        describePlace(this.layout.value, place),
      ),
    );
  }

  private showNewPlace(): void {
    this.hinted.value = undefined;
    this.announcePlace();
  }

  private get place(): Place {
    return this.asSeen(currentPlace(this.session.state));
  }

  private asSeen(place: Place): Place {
    return this.isTurned.value ? turnPlace(this.stage.value, place) : place;
  }

  /** Converts a direction from the rules to the screen, or back. */
  private turned(direction: number): number {
    return this.isTurned.value ? turnDirection(direction) : direction;
  }

  private cellsOf(places: Place[]): Cell[] {
    return places.map((place) => this.asSeen(place).cell);
  }
}
