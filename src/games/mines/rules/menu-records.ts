import { clockText } from '../../../core/text/text';
import type { MenuRecords } from '../../../storage/menu-records';
import { recordsFormat } from './records/formats';
import { NO_RECORDS, type SizeRecords } from './records/records';

const bestText = ({ fastest }: SizeRecords) =>
  fastest.length > 0 ? clockText(fastest[0].time, 1) : undefined;

export const menuRecords: MenuRecords = (read) =>
  Object.fromEntries(
    Object.entries(read(recordsFormat) ?? {}).map(([size, records = NO_RECORDS]) => [
      size,
      bestText(records),
    ]),
  );
