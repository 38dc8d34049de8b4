import type { MenuRecords } from '../../../storage/menu-records';
import { fenceRecordsFormat } from './formats';
import { progressFormat } from './levels/formats';
import { starsText, starsWon } from './levels/progress';

export const menuRecords: MenuRecords = (read) => {
  const progress = read(progressFormat) ?? {};
  const score = read(fenceRecordsFormat)?.score;
  return {
    stars: starsWon(progress) > 0 ? `${starsText(progress)} ★` : undefined,
    score: score ? String(score) : undefined,
  };
};
