import { Refusal } from '../../../core/refusal';
import type { EarnedStickers, Sticker } from '../../../core/stickers';
import type { Bests } from '../../../storage/bests';
import { tryDecode } from '../../../storage/format';
import type { Read } from '../../../storage/menu-records';
import { gameFormat } from './modern/formats';
import { levelOf, LEVELS } from './modern/levels';
import type { ModernLog } from './modern/rules';
import { drillsFormat, lessonsFormat, recordsFormat } from './records/formats';
import { sizeName, type SizeRecords } from './records/records';
import { STAGES } from './school/lessons';

export const STICKERS: Sticker[] = [
  'mines-first',
  'mines-quick',
  'mines-intermediate',
  'mines-expert',
  'mines-no-flags',
  'mines-efficient',
  'mines-hard',
  'mines-school',
  'mines-drills',
];

const LONG_STREAK = 10;
/** A Beginner board that is won in fewer milliseconds than this earns a sticker. */
const QUICK_WIN = 20_000;

const isExpertWithoutFlags = ({ setup, moves }: ModernLog) =>
  levelOf(setup.spec) === 'expert' &&
  moves.every(({ move }) => move.kind !== 'flag' && move.kind !== 'flagAround');

/** `fairWin` is a game that has just been won without help. A daily is such a game, and is not in the records. */
export function stickersFor(
  records: Partial<Record<string, SizeRecords>>,
  fairWin?: ModernLog,
): EarnedStickers {
  const sizes = Object.values(records).filter((size) => size !== undefined);
  const wins = sizes.flatMap(({ fastest }) => fastest);
  const winsOn = (level: keyof typeof LEVELS) =>
    wins.filter(({ size }) => size === sizeName(LEVELS[level]));
  const wonGames = [fairWin, ...winsOn('expert').map(({ save }) => tryDecode(gameFormat, save))];
  return {
    'mines-first': wins.length > 0 || fairWin !== undefined,
    'mines-quick': winsOn('beginner').some(({ time }) => time < QUICK_WIN),
    'mines-intermediate':
      winsOn('intermediate').length > 0 ||
      (fairWin && levelOf(fairWin.setup.spec) === 'intermediate'),
    'mines-expert': winsOn('expert').length > 0,
    'mines-no-flags': wonGames.some(
      (game) => game && !(game instanceof Refusal) && isExpertWithoutFlags(game),
    ),
    'mines-hard': Object.entries(records).some(
      ([key, size]) => key.endsWith(' hard') && size?.fastest.length,
    ),
    'mines-efficient': sizes.some(({ bestEfficiency }) => bestEfficiency >= 100),
  };
}

export const schoolStickersFor = (
  lessons: Bests<'stars'>,
  drills: Bests<'streak'>,
): EarnedStickers => ({
  'mines-school': STAGES.every(({ id }) => lessons[id]),
  'mines-drills': Object.values(drills).some((best) => best && best.streak >= LONG_STREAK),
});

export const provenBy = (read: Read) => ({
  ...stickersFor(read(recordsFormat) ?? {}),
  ...schoolStickersFor(read(lessonsFormat) ?? {}, read(drillsFormat) ?? {}),
});
