import type { EarnedStickers } from '../../../../core/stickers';
import type { Progress } from './formats';
import { LEVELS } from './levels';
import { starsOf, type Round } from './round';

export const stickersForLevels = (progress: Progress, round?: Round): EarnedStickers => ({
  'balls-all': LEVELS.every(({ number }) => progress[number]),
  'balls-pen': round && round.penned.length > 0,
  'balls-flawless': round && round.number >= 3 && starsOf(round) > 0 && round.broken === 0,
  'balls-ninety': round && round.peak >= 90,
});
