import { signal } from '@preact/signals';

/** Playing time, for games whose board stands still. It needs no frames to keep going. */
export class Stopwatch {
  /** Follows the time to the second, for showing. */
  readonly seconds = signal(0);
  private banked = 0;
  private since?: number;
  private timer?: ReturnType<typeof setTimeout>;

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

  run(running: boolean): void {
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
