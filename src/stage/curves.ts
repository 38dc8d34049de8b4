import { clamp } from '../core/geometry';

/** The progress from 0 to 1 of a part of a longer motion. */
export const part = (now: number, start: number, length: number) =>
  clamp((now - start) / length, 0, 1);

/** From 0 up to 1 and back. */
export const arch = (progress: number) => 4 * progress * (1 - progress);

/** Out to about 1 at once, then swinging ever less about 0. */
export const spring = (progress: number, swings = 3) =>
  1.4 * Math.sin(Math.PI * swings * progress) * (1 - progress) ** 2;
