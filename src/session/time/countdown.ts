import { batch, signal } from '@preact/signals';
import type { Unbind } from '../../core/unbind';
import type { Host } from '../host';

const BEATS = 3;
const BEAT = 450;

/** Counts down from three before a real-time game goes on. */
export class Countdown {
  private readonly left = signal(0);
  private stopWaiting?: Unbind;

  constructor(private readonly host: Host) {}

  /** The beats that are left. */
  get value(): number {
    return this.left.value;
  }

  start(onEnd: () => void, left = BEATS): void {
    this.host.playSound(left > 0 ? 'tick' : 'pop');
    batch(() => {
      this.left.value = left;
      if (left === 0) onEnd();
      else this.stopWaiting = this.host.after(BEAT, () => this.start(onEnd, left - 1));
    });
  }

  stop(): void {
    this.stopWaiting?.();
    this.left.value = 0;
  }
}
