import { effect, signal, untracked } from '@preact/signals';
import { together, type Unbind } from './listen';
import { autosave, type StoredSignal } from './storage';

/** The playing time of a kept game whose board stands still. It needs no frames to keep going. */
export class Stopwatch {
  /** Follows the time to the second, for showing. */
  readonly seconds = signal(0);
  private banked = 0;
  private since?: number;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly game: Pick<
      StoredSignal<{ time: number }>,
      'peek' | 'patchQuietly' | 'onForeignChange'
    >,
  ) {
    this.set(game.peek().time);
    game.onForeignChange(({ time }) => this.set(time));
  }

  get time(): number {
    return Math.round(
      this.banked + (this.since === undefined ? 0 : performance.now() - this.since),
    );
  }

  set(time: number): void {
    this.banked = time;
    this.since &&= performance.now();
    this.tick();
  }

  /** Until it is unbound, runs whenever `isPlaying` holds, and stores the time with the game. */
  runWhile(isPlaying: () => boolean): Unbind {
    return together(
      effect(() => {
        const running = isPlaying();
        untracked(() => this.run(running));
      }),
      () => this.run(false),
      autosave(() => this.game.patchQuietly({ time: this.time })),
    );
  }

  private run(running: boolean): void {
    this.banked = this.time;
    this.since = running ? performance.now() : undefined;
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    this.seconds.value = Math.floor(this.time / 1000);
    if (this.since !== undefined)
      this.timer = setTimeout(() => this.tick(), 1000 - (this.time % 1000));
  }
}
