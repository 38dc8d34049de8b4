import type { MenuRecords, Read } from '../../../storage/menu-records';
import { clockText } from '../../../core/text/text';
import { FIRST_SETUP, SHARED_RECORD_KEY, withSharedRecord } from './records/classic-records';
import { classicSetupFormat, recordsFormat } from './formats';
import { classicRules, DIG_DEPTHS, MODES, recordKey, type Rules } from './modes';
import { isSprint, NO_RECORDS, type Records } from './records/records';

function bestText({ score, time }: Records, rules: Rules): string | undefined {
  if (isSprint({ rules })) return time > 0 ? clockText(time, 1) : undefined;
  return score > 0 ? String(score) : undefined;
}

const recordsAt = (read: Read, key: string) =>
  read(recordsFormat, `${recordsFormat.name}:${key}`) ?? NO_RECORDS;

/** The school exercise's best in the well that is set, in the usual one, and in that of the shared record. */
function classicRecords(read: Read) {
  const setup = read(classicSetupFormat) ?? FIRST_SETUP;
  const shared = read(recordsFormat, SHARED_RECORD_KEY) ?? NO_RECORDS;
  const [width, height] = setup.sharedRecordSize.split('x').map(Number);
  return [setup, FIRST_SETUP, { ...setup, width, height }].map(classicRules).map((rules) => {
    const key = recordKey('classic', rules);
    const records = withSharedRecord(recordsAt(read, key), rules, shared, setup);
    return [key, bestText(records, rules)] as const;
  });
}

const modernRecords = (read: Read) =>
  Object.entries<Rules>(MODES).flatMap(([id, rules]) =>
    (rules.dig ? DIG_DEPTHS.map((rows) => `${id}:${rows}`) : [id]).map(
      (key) => [key, bestText(recordsAt(read, key), rules)] as const,
    ),
  );

export const menuRecords: MenuRecords = (read) =>
  Object.fromEntries([...modernRecords(read), ...classicRecords(read)]);
