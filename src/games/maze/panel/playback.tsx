import { signal } from '@preact/signals';
import { clamp } from '../../../core/geometry';
import { numeral, say } from '../../../core/phrase';
import { reducedMotion } from '../../../platform/device';
import type { Shortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import type { Unbind } from '../../../platform/listen';
import { autosave, StoredSignal } from '../../../platform/storage';
import { IconButton, PauseButton } from '../../../ui/buttons';
import { StepSlider } from '../../../ui/fields';
import { playbackFormat } from '../rules/formats';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** How far an animation has come, from 0 to 1, with its pause and speed. */
export class Playback {
  readonly kept;
  readonly position;

  constructor(id: string) {
    this.kept = new StoredSignal(
      playbackFormat,
      () => ({ position: 0, speed: 1, paused: false }),
      `maze-playback:${id}`,
    );
    this.position = signal(this.kept.value.position);
  }

  get isMoving(): boolean {
    return !this.kept.value.paused && this.position.value < 1;
  }

  keep(): Unbind {
    return autosave(() => this.kept.patch({ position: this.position.peek() }));
  }

  /** `duration` is the whole animation's milliseconds at speed 1. */
  advance(elapsed: number, duration: number): void {
    if (this.isMoving)
      this.position.value = Math.min(
        1,
        this.position.value + (elapsed * this.kept.value.speed) / duration,
      );
  }

  /** With reduced motion, what starts by itself is shown finished. */
  start(): void {
    this.set(reducedMotion.value ? 1 : 0, false);
  }

  set(position: number, paused: boolean): void {
    this.position.value = clamp(position, 0, 1);
    this.kept.patch({ position: this.position.value, paused });
  }

  stepBy(fraction: number): void {
    this.set(this.position.value + fraction, true);
  }

  stepKeys(step: () => number): Shortcuts {
    return { ArrowLeft: () => this.stepBy(-step()), ArrowRight: () => this.stepBy(step()) };
  }

  toggle(): void {
    this.set(this.position.value % 1, this.isMoving);
  }
}

interface DockProps {
  playback: Playback;
  /** One step's fraction of the whole. */
  step: number;
  onToggle: () => void;
  disabled?: boolean;
}

export function PlaybackDock({ playback, step, onToggle, disabled }: DockProps) {
  return (
    <div class="dock">
      <PauseButton paused={!playback.isMoving} onClick={onToggle} />
      <IconButton
        label={say('maze.stepBack')}
        icon="left"
        disabled={disabled}
        onClick={() => playback.stepBy(-step)}
      />
      <input
        type="range"
        min={0}
        max={1}
        step={0.001}
        value={playback.position.value}
        disabled={disabled}
        aria-label={t(say('common.position'))}
        onInput={(event) => playback.set(event.currentTarget.valueAsNumber, true)}
      />
      <IconButton
        label={say('maze.oneStep')}
        icon="right"
        disabled={disabled}
        onClick={() => playback.stepBy(step)}
      />
    </div>
  );
}

export function SpeedSlider({ playback: { kept } }: { playback: Playback }) {
  const { speed } = kept.value;
  return (
    <StepSlider
      label={say('common.speed')}
      steps={SPEEDS}
      value={speed}
      shown={say('common.times', { factor: numeral(speed) })}
      onChange={(chosen) => kept.patch({ speed: chosen })}
    />
  );
}
