import { clamp } from '../core/geometry';

/** The progress from 0 to 1 of a part of a longer motion. */
export const part = (now: number, start: number, length: number) =>
  clamp((now - start) / length, 0, 1);

/** A curve that rises from 0 to 1 and falls back to 0. */
export const arch = (progress: number) => 4 * progress * (1 - progress);

/** A curve that jumps to about 1, and then swings around 0 less and less. */
export const spring = (progress: number, swings = 3) =>
  1.4 * Math.sin(Math.PI * swings * progress) * (1 - progress) ** 2;
