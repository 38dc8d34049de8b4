import type { MenuRecords } from '../../../storage/menu-records';
import { walkRecordsFormat } from './formats';
import { furthestStage, progressFormat } from './journey/formats';

export const highestLevel = (records: object) => Math.max(0, ...Object.keys(records).map(Number));

const bestText = (records: object) =>
  highestLevel(records) > 0 ? String(highestLevel(records)) : undefined;

export const menuRecords: MenuRecords = (read) => ({
  level: bestText(read(walkRecordsFormat) ?? {}),
  journey: String(furthestStage(read(progressFormat) ?? {}) || '') || undefined,
});
