import { starsText, starsWon } from '../../../storage/bests';
import type { MenuRecords } from '../../../storage/menu-records';
import { progressFormat } from './puzzles/formats';
import { PUZZLES } from './puzzles/puzzles';

export const menuRecords: MenuRecords = (read) => {
  const progress = read(progressFormat) ?? {};
  return { stars: starsWon(progress, PUZZLES) > 0 ? starsText(progress, PUZZLES) : undefined };
};
