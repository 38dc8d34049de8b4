import type { EarnedStickers, Sticker } from '../../../core/stickers';
import type { Read } from '../../../storage/menu-records';
import { progressFormat, type Progress } from './journey/formats';
import { STAGES } from './journey/stages';
import { highestLevel, walkRecordsFormat, type WalkRecords } from './walk/formats';

export const STICKERS: Sticker[] = [
  'maze-perfect',
  'maze-quick',
  'maze-fog',
  'maze-ten',
  'maze-guard',
  'maze-journey',
];

/** The first level of Endless that is large enough to earn a sticker. */
export const STICKER_LEVEL = 5;
/** A level that is won in fewer milliseconds than this earns a sticker. */
const QUICK = 20_000;

export function walkStickersFor(records: WalkRecords): EarnedStickers {
  const large = Object.entries(records).flatMap(([level, best]) =>
    best && Number(level) >= STICKER_LEVEL ? [best] : [],
  );
  return {
    'maze-perfect': large.some(({ detour }) => detour === 0),
    'maze-quick': large.some(({ time }) => time < QUICK),
    'maze-ten': highestLevel(records) >= 10,
  };
}

export const journeyStickersFor = (progress: Progress): EarnedStickers => ({
  'maze-guard': STAGES.every(({ id, land }) => land !== 'guard' || progress[id]),
  'maze-journey': STAGES.every(({ id }) => progress[id]),
});

export const provenBy = (read: Read) => ({
  ...walkStickersFor(read(walkRecordsFormat) ?? {}),
  ...journeyStickersFor(read(progressFormat) ?? {}),
});
