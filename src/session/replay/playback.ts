import { signal } from '@preact/signals';
import { clamp } from '../../core/geometry';

export interface PlaybackSettings {
  position: number;
  speed: number;
  paused: boolean;
}

/** Something being watched: a replay, a slow shot, a search. It has a position from 0 to 1, a speed and a pause. */
export class Playback<Subject = undefined> {
  readonly position;

  constructor(
    readonly subject: Subject,
    /** The length in milliseconds at normal speed. */
    private readonly duration: () => number,
    /** A signal, which may be a stored one. It gets the position only when the player sets that, and on `save`. */
    private readonly settings: { value: PlaybackSettings },
  ) {
    this.position = signal(settings.value.position);
  }

  get isMoving(): boolean {
    return !this.settings.value.paused && this.position.value < 1;
  }

  /** A playback of unknown length has an infinite duration, and cannot be sought in. */
  get isSeekable(): boolean {
    return Number.isFinite(this.duration());
  }

  get speed(): number {
    return this.settings.value.speed;
  }

  set speed(speed: number) {
    this.settings.value = { ...this.settings.value, speed };
  }

  get time(): number {
    return this.position.value * this.duration();
  }

  /** Returns whether the playback was moving. */
  advance(elapsed: number): boolean {
    if (!this.isMoving) return false;
    this.position.value = Math.min(1, this.position.value + this.fractionOf(elapsed * this.speed));
    return true;
  }

  seek(position: number, paused = this.settings.value.paused): void {
    this.position.value = clamp(position, 0, 1);
    this.settings.value = { speed: this.speed, position: this.position.value, paused };
  }

  skip(milliseconds: number): void {
    this.seek(this.position.value + this.fractionOf(milliseconds));
  }

  stepBy(fraction: number): void {
    this.seek(this.position.value + fraction, true);
  }

  /** Plays or pauses. At the end, it starts over. */
  toggle(): void {
    this.seek(this.position.value % 1, this.isMoving);
  }

  save(): void {
    this.seek(this.position.value);
  }

  private fractionOf(milliseconds: number): number {
    return milliseconds / Math.max(1, this.duration());
  }
}
