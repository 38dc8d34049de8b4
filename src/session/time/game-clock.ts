import { signal } from '@preact/signals';
import type { Unbind } from '../../core/unbind';
import { together } from '../../core/unbind';
import type { MoveLog } from '../../engine/move-log';
import { follow } from '../follow';
import type { Host } from '../host';
import { Stopwatch } from './stopwatch';

/** If the page stalls for more milliseconds than this, a real-time game slows down and drops no piece unseen. */
export const LONGEST_STALL = 250;

interface Timed {
  kind?: 'fromFirstMove' | 'realTime';
  log(): MoveLog<unknown, unknown>;
  advance(until: number): void;
}

/** Keeps a game's time in step with the stopwatch. */
export class GameClock {
  readonly stopwatch = new Stopwatch(this.host);
  /** The clock stands still while the page is hidden. */
  readonly isHidden = signal(false);
  private isCatchingUp = false;

  constructor(
    private readonly host: Host,
    private readonly game: Timed,
  ) {}

  /** Whether there is a clock that waits for the first move. */
  get isWaiting(): boolean {
    return this.game.kind === 'fromFirstMove' && this.game.log().moves.length === 0;
  }

  /** Runs the stopwatch for as long as the game is being played. */
  runWhile(isPlaying: () => boolean): Unbind {
    this.isHidden.value = false;
    const runs = () =>
      this.game.kind !== undefined && isPlaying() && !this.isHidden.value && !this.isWaiting;
    return together(
      follow(runs, (isRunning) => this.stopwatch.run(isRunning)),
      () => this.stopwatch.run(false),
    );
  }

  /** Sets the stopwatch to the game's time. */
  reset(): void {
    this.stopwatch.set(this.game.kind ? this.game.log().time : 0);
  }

  /** Brings the game up to the stopwatch. If the game stops short, the stopwatch goes back with it. */
  catchUp(): void {
    const { game } = this;
    // The computer makes its moves while time passes, and each move asks for the time again.
    if (!game.kind || this.isCatchingUp) return;
    const { time } = this.stopwatch;
    const latest = game.kind === 'realTime' ? game.log().time + LONGEST_STALL : Infinity;
    this.isCatchingUp = true;
    try {
      game.advance(Math.min(time, latest));
    } finally {
      this.isCatchingUp = false;
    }
    if (game.log().time !== time) this.reset();
  }
}
