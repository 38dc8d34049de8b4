import { clockText } from '../../../core/text/text';
import type { MenuRecords, Read } from '../../../storage/menu-records';
import { ownsSharedRecord, SHARED_RECORD_KEY } from '../../../storage/migrations/tetris';
import { isSprint, type ModeConfig } from './config';
import { classicConfig, FIRST_CLASSIC_SETTINGS } from './solo/classic';
import { classicSetupFormat, recordsFormat } from './solo/formats';
import { MODES, recordKey, variantsOf } from './solo/modes';
import { recordsIn, type StoredRecords } from './solo/records';

function bestText(stored: StoredRecords, config: ModeConfig): string | undefined {
  const { score, time } = recordsIn(stored, config);
  if (isSprint(config)) return time > 0 ? clockText(time, 1) : undefined;
  return score > 0 ? String(score) : undefined;
}

const recordsAt = (read: Read, key: string) =>
  read(recordsFormat, `${recordsFormat.name}:${key}`) ?? {};

/** The school exercise's best in three sizes of well: the chosen one, the usual one, and the shared record's. */
function classicRecords(read: Read) {
  const settings = read(classicSetupFormat) ?? FIRST_CLASSIC_SETTINGS;
  const shared = read(recordsFormat, SHARED_RECORD_KEY) ?? {};
  const [width, height] = settings.sharedRecordSize.split('x').map(Number);
  const setups = [settings, FIRST_CLASSIC_SETTINGS, { ...settings, width, height }];
  return setups.map(classicConfig).map((config) => {
    const key = recordKey('classic', config);
    const inherited = ownsSharedRecord(config, settings) ? shared : {};
    return [key, bestText(recordsFormat.merge(recordsAt(read, key), inherited), config)] as const;
  });
}

const modernRecords = (read: Read) =>
  Object.entries<ModeConfig>(MODES).flatMap(([id, config]) =>
    variantsOf(config).map((variant) => {
      const key = recordKey(id, variant);
      return [key, bestText(recordsAt(read, key), config)] as const;
    }),
  );

export const menuRecords: MenuRecords = (read) =>
  Object.fromEntries([...modernRecords(read), ...classicRecords(read)]);
