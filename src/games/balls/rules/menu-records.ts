import { starsText, starsWon } from '../../../storage/bests';
import type { MenuRecords } from '../../../storage/menu-records';
import { endlessRecordsFormat, RECORDS_ROW } from './endless/formats';
import { progressFormat } from './levels/formats';
import { LEVELS } from './levels/levels';

export const menuRecords: MenuRecords = (read) => {
  const progress = read(progressFormat) ?? {};
  const score = read(endlessRecordsFormat)?.[RECORDS_ROW]?.score;
  return {
    stars: starsWon(progress, LEVELS) > 0 ? `${starsText(progress, LEVELS)} ★` : undefined,
    score: score ? String(score) : undefined,
  };
};
