import { signal } from '@preact/signals';
import { together, type Unbind } from '../../core/unbind';
import { follow } from '../follow';
import type { Host } from '../host';
import { Countdown } from './countdown';
import type { GameClock } from './game-clock';

interface Pausable {
  isRealTime: boolean;
  isOver(): boolean;
  isWatching(): boolean;
  /** Whether a player who comes back to the page should find the game paused. */
  waitsForPlayer(): boolean;
  /** Brings the game up to the clock. */
  tick(): void;
  save(): void;
  stopWatching(): void;
  onPause?: () => void;
  onResume?: () => void;
}

/** When a game is paused, and how it goes on. A real-time game goes on after a countdown. */
export class Pause {
  readonly countdown = new Countdown(this.host);
  private readonly paused = signal(false);

  constructor(
    private readonly host: Host,
    private readonly clock: GameClock,
    private readonly game: Pausable,
  ) {}

  get isOn(): boolean {
    return this.paused.value;
  }

  /** Pauses a real-time game at any interruption, and any game that waits for its player when the page is hidden. */
  open(): Unbind {
    const { host, game } = this;
    return together(
      follow(
        () => host.isCovered.value || game.isWatching(),
        (isInterrupted) => isInterrupted && game.isRealTime && this.begin(),
      ),
      host.onVisibility((isHidden) => {
        game.tick();
        this.clock.isHidden.value = isHidden;
        if (isHidden && this.waitsForPlayer) this.begin();
      }),
      () => game.isRealTime && this.begin(),
    );
  }

  begin(): void {
    const { game } = this;
    this.countdown.stop();
    game.tick();
    game.onPause?.();
    if (this.isOn || !this.isPossible) return;
    this.paused.value = true;
    game.save();
  }

  end(): void {
    const { host, game, countdown } = this;
    this.clock.isHidden.value = false;
    if (!game.isRealTime) return void (this.paused.value = false);
    if (game.isOver() || !this.isOn || countdown.value > 0 || host.isCovered.value) return;
    game.stopWatching();
    host.clearNotice();
    host.focusField();
    countdown.start(() => {
      this.paused.value = false;
      game.onResume?.();
    });
  }

  /** For a new game. A real-time one starts paused. */
  reset(): void {
    this.countdown.stop();
    this.paused.value = this.game.isRealTime && !this.game.isOver();
  }

  /** For a game that was played elsewhere: before a reload, or in another window. That never sets it going here. */
  restore(wasPaused: boolean): void {
    this.paused.value = this.isPossible && (wasPaused || this.waitsForPlayer);
  }

  private get isPossible(): boolean {
    return !this.game.isOver() && !this.clock.isWaiting;
  }

  private get waitsForPlayer(): boolean {
    return this.game.isRealTime || this.game.waitsForPlayer();
  }
}
