import { batch, computed, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { say } from '../../../core/language/phrase';
import type { Game, SavedGame } from '../../../engine/move-log';
import { Changes } from '../../../session/changes';
import type { Host } from '../../../session/host';
import type { Shot } from '../rules/physics/shot';
import { Simulation } from '../rules/physics/simulation';
import { statesUpTo, type WithPast } from '../rules/round/past';
import type { Round } from '../rules/round/round';
import { isAwake, type Turtle } from '../rules/table/layout';
import { SLOW_MOTION, storedSettings, turtlesLeft, type Playable } from './playable';
import { ShotReplay, type LoggedShots, type TableMove } from './shot-replay';

/** The part of a `Session` that is needed here. The editor's test play has it too. */
export interface ShotSession<State> {
  readonly game: Game<unknown, State, TableMove>;
  readonly replay: ReadonlySignal<{ subject: LoggedShots<State>; speed: number } | undefined>;
  move(shot: Shot): boolean;
  watchGame(
    game: SavedGame<unknown, State, TableMove>,
    options: { firstMove: number; speed: number },
  ): void;
  stopWatching(): void;
}

interface Options<State> {
  /** Which round of a state is on the table. */
  roundOf: (state: State) => Round;
  /** Whether the player may shoot this turtle now. By default they may shoot any that is awake. */
  mayShoot?: (turtle: Turtle) => boolean;
  onShot?: () => void;
  /** Set this to false if a screen reader should not be told after each shot how many turtles are left. */
  announcesTurtles?: boolean;
}

/**
 * The table of a game that is played shot by shot. The rules work a shot out at once, and it is stored before anything
 * moves. This class then simulates the same shot again, step by step, for the scene to show.
 */
export class TurnPlay<State extends WithPast<State>> implements Playable {
  readonly isRolling = signal(false);
  readonly shownShot = signal<Shot | undefined>();
  readonly settings = storedSettings(this.host);
  private readonly table = new Simulation();
  private readonly changes = new Changes();
  private readonly watched = computed(() => {
    const playback = this.session.replay.value;
    return untracked(
      () =>
        playback &&
        new ShotReplay(playback.subject, this.options.roundOf, {
          startsAtOnce: playback.speed === SLOW_MOTION,
        }),
    );
  });

  constructor(
    private readonly host: Host,
    readonly session: ShotSession<State>,
    private readonly options: Options<State>,
  ) {
    this.showAtRest();
  }

  get round(): Round {
    return this.options.roundOf(this.session.game.state);
  }

  get simulation(): Simulation {
    return this.changes.watch(this.table);
  }

  get shown(): Simulation {
    return this.changes.watch(this.watched.value?.simulation ?? this.table);
  }

  get hasShots(): boolean {
    return this.session.game.moves.length > 0;
  }

  canShoot(index: number): boolean {
    const turtle = this.round.positions.at(index);
    if (this.isRolling.value || !turtle || !isAwake(turtle)) return false;
    return this.options.mayShoot?.(turtle) ?? true;
  }

  shoot(shot: Shot): void {
    batch(() => {
      this.showAtRest();
      this.table.shoot(shot);
      // This is set before the move, because a result must wait until the shot has been shown.
      this.isRolling.value = true;
      if (!this.session.move(shot)) return this.showAtRest();
      this.options.onShot?.();
      this.host.playSound('launch');
    });
  }

  step(): void {
    const { shown } = this;
    shown.step();
    if (shown.events.length > 0) this.changes.notify();
    if (shown !== this.table || shown.isMoving) return;
    this.showAtRest();
    if (this.options.announcesTurtles !== false)
      this.host.announce(say('billiards.turtlesLeft', { count: turtlesLeft(shown) }));
  }

  continueReplay(elapsed: number): void {
    if (!this.watched.value?.rest(elapsed)) this.session.stopWatching();
  }

  /** Shows the move with this index again, in slow motion. */
  watchShot(index: number): void {
    const { game } = this.session;
    const upToShot = {
      ...game,
      moves: game.moves.slice(0, index + 1),
      state: statesUpTo(game.state)[index + 1],
    };
    this.session.watchGame(upToShot, { firstMove: index, speed: SLOW_MOTION });
  }

  watchLastShot(): void {
    const { moves } = this.session.game;
    const index = moves.map(({ move }) => move !== 'nextHole').lastIndexOf(true);
    if (index >= 0) this.watchShot(index);
  }

  /** Ends any shot or replay on the screen, and puts the turtles where the game has them. */
  showAtRest(): void {
    this.table.load(this.round.layout, this.round.positions);
    this.isRolling.value = false;
    this.shownShot.value = undefined;
    this.session.stopWatching();
    this.changes.notify();
  }
}
