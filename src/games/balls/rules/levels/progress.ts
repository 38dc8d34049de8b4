import type { Progress } from './formats';
import { LEVELS } from './levels';

export const starsWon = (progress: Progress, levels = LEVELS) =>
  levels.reduce((sum, { number }) => sum + (progress[number]?.stars ?? 0), 0);

export const starsText = (progress: Progress, levels = LEVELS) =>
  `${starsWon(progress, levels)}/${3 * levels.length}`;
