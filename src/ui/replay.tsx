import { signal } from '@preact/signals';
import { clamp } from '../core/geometry';
import { numeral, say } from '../core/phrase';
import { clockText } from '../core/text';
import type { Shortcuts } from '../platform/keys';
import { t } from '../platform/language';
import { Button, IconButton, PauseButton } from './buttons';

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
const SKIP = 2000;

/** A finished game being watched: where it stands, in milliseconds, and whether it runs. */
export class Replay<Subject> {
  readonly time = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);

  constructor(
    readonly subject: Subject,
    readonly duration: number,
  ) {}

  /** Says whether it is still running. */
  advance(elapsed: number): boolean {
    if (!this.playing.value) return false;
    this.seek(this.time.value + elapsed * this.speed.value);
    if (this.time.value === this.duration) this.playing.value = false;
    return true;
  }

  seek(time: number): void {
    this.time.value = clamp(time, 0, this.duration);
  }

  toggle(): void {
    if (this.time.value === this.duration) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  get shortcuts(): Shortcuts {
    return {
      Space: () => this.toggle(),
      ArrowLeft: () => this.seek(this.time.value - SKIP),
      ArrowRight: () => this.seek(this.time.value + SKIP),
    };
  }
}

export function Scrubber({ replay, onClose }: { replay: Replay<unknown>; onClose: () => void }) {
  const { time, playing, speed, duration } = replay;
  const scrub = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    playing.value = false;
    replay.seek((currentTarget.valueAsNumber / 1000) * duration);
  };
  return (
    <div class="dock scrubber">
      <PauseButton paused={!playing.value} onClick={() => replay.toggle()} />
      <input
        type="range"
        min={0}
        max={1000}
        value={(1000 * time.value) / (duration || 1)}
        aria-label={t(say('common.position'))}
        aria-valuetext={clockText(time.value)}
        onInput={scrub}
      />
      <Button
        label={say('common.times', { factor: numeral(speed.value) })}
        onClick={() => (speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length])}
      />
      <IconButton label={say('common.stopWatching')} icon="close" onClick={onClose} />
    </div>
  );
}
