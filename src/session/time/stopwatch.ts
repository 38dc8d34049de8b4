import { signal } from '@preact/signals';
import type { Unbind } from '../../core/unbind';
import type { Host } from '../host';

/** Playing time, in milliseconds. It needs no frames to keep going. */
export class Stopwatch {
  /** The time in whole seconds, as a signal for display. */
  readonly seconds = signal(0);
  private banked = 0;
  private since?: number;
  private stopTicking?: Unbind;

  constructor(private readonly host: Host) {}

  get time(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : this.host.now() - this.since));
  }

  set(time: number): void {
    this.banked = time;
    this.restart(this.since !== undefined);
  }

  run(isRunning: boolean): void {
    this.banked = this.time;
    this.restart(isRunning);
  }

  private restart(isRunning: boolean): void {
    this.since = isRunning ? this.host.now() : undefined;
    this.tick();
  }

  private tick(): void {
    this.stopTicking?.();
    this.seconds.value = Math.floor(this.time / 1000);
    if (this.since !== undefined)
      this.stopTicking = this.host.after(1000 - (this.time % 1000), () => this.tick());
  }
}
