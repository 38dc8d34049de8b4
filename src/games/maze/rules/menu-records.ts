import type { MenuRecords } from '../../../storage/menu-records';
import { furthestStage, progressFormat } from './journey/formats';
import { highestLevel, walkRecordsFormat } from './walk/formats';

const levelText = (level: number) => (level > 0 ? String(level) : undefined);

export const menuRecords: MenuRecords = (read) => ({
  level: levelText(highestLevel(read(walkRecordsFormat) ?? {})),
  journey: levelText(furthestStage(read(progressFormat) ?? {})),
});
