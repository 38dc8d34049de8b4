import type { EarnedStickers, Sticker } from '../../../core/stickers';
import type { Read } from '../../../storage/menu-records';
import { phaseOf, type Fence } from './fence/fence';
import { fenceRecordsFormat } from './formats';
import { progressFormat } from './levels/formats';
import { stickersForLevels } from './levels/stickers';
import { percentFilled } from './fence/yard';

export const STICKERS: Sticker[] = [
  'balls-pen',
  'balls-all',
  'balls-flawless',
  'balls-ninety',
  'balls-level',
  'balls-score',
];

export function stickersFor(
  { level, score }: { level: number; score: number },
  fence?: Fence,
): EarnedStickers {
  const isCleared = fence && phaseOf(fence) === 'cleared';
  return {
    'balls-level': level >= 5,
    'balls-score': score >= 10_000,
    'balls-flawless': isCleared && fence.level >= 3 && fence.lives === fence.world.count,
    'balls-ninety': isCleared && percentFilled(fence) >= 90,
  };
}

export const provenBy = (read: Read) => ({
  ...stickersFor(read(fenceRecordsFormat) ?? { level: 0, score: 0 }),
  ...stickersForLevels(read(progressFormat) ?? {}),
});
