import type { MenuRecords } from '../../../storage/menu-records';
import { progressFormat, type Progress } from './puzzles/formats';
import { PUZZLES } from './puzzles/puzzles';

export const starsWon = (progress: Progress) =>
  PUZZLES.reduce((sum, { id }) => sum + (progress[id]?.stars ?? 0), 0);

export const starsText = (progress: Progress) => `${starsWon(progress)}/${3 * PUZZLES.length}`;

const bestText = (progress: Progress) => (starsWon(progress) > 0 ? starsText(progress) : undefined);

export const menuRecords: MenuRecords = (read) => ({ stars: bestText(read(progressFormat) ?? {}) });
