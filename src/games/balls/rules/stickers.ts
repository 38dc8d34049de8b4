import type { EarnedStickers, Sticker } from '../../../core/stickers';
import type { Read } from '../../../storage/menu-records';
import { endlessRecordsFormat, RECORDS_ROW } from './endless/formats';
import { endlessRules, type EndlessRun } from './endless/rules';
import { percentFilled } from './fence/field';
import { progressFormat, type Progress } from './levels/formats';
import { LEVELS } from './levels/levels';
import type { Round } from './levels/round';
import { levelRules } from './levels/rules';

export const STICKERS: Sticker[] = [
  'balls-pen',
  'balls-all',
  'balls-flawless',
  'balls-ninety',
  'balls-level',
  'balls-score',
];

/** `round` is the game that has just ended, if it may earn stickers. */
export function levelStickers(progress: Progress, round?: Round): EarnedStickers {
  const isCleared = round && levelRules.outcome(round) === 'won';
  return {
    'balls-all': LEVELS.every(({ id }) => progress[id]),
    'balls-pen': round && round.penned.length > 0,
    'balls-flawless': isCleared && round.number >= 3 && round.broken === 0,
    'balls-ninety': round && round.peak >= 90,
  };
}

/** `run` is the game that has just ended, if it may earn stickers. */
export function endlessStickers(best = { level: 0, score: 0 }, run?: EndlessRun): EarnedStickers {
  const isCleared = run && endlessRules.outcome(run) === 'won';
  return {
    'balls-level': best.level >= 5,
    'balls-score': best.score >= 10_000,
    'balls-flawless': isCleared && run.level >= 3 && run.lives === run.world.count,
    'balls-ninety': isCleared && percentFilled(run) >= 90,
  };
}

export const provenBy = (read: Read) => ({
  ...endlessStickers(read(endlessRecordsFormat)?.[RECORDS_ROW]),
  ...levelStickers(read(progressFormat) ?? {}),
});
