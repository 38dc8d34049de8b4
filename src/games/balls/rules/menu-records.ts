import type { MenuRecords } from '../../../core/menu-records';
import { fenceRecordsFormat } from './formats';

const bestText = ({ score } = { score: 0 }) => (score > 0 ? String(score) : undefined);

export const menuRecords: MenuRecords = (read) => ({ score: bestText(read(fenceRecordsFormat)) });
