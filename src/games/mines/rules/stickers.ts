import type { EarnedStickers, Sticker } from '../../../core/stickers';
import { tryDecode } from '../../../storage/format';
import type { Read } from '../../../storage/menu-records';
import { Refusal } from '../../../core/refusal';
import type { StarsByLevel } from '../../../storage/stars';
import { drillsFormat, gameFormat, lessonsFormat, recordsFormat } from './formats';
import { fieldAfter, LEVELS, type Game } from './game';
import { sizeName, type SizeRecords } from './records/records';
import { idOf, STAGES } from './school/lessons';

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

const QUICK = 20_000;

const isWonOn = (level: keyof typeof LEVELS, game: Game) =>
  sizeName(game.setup) === sizeName(LEVELS[level]) && fieldAfter(game).phase === 'won';

const isExpertWithoutFlags = (game: Game) =>
  isWonOn('expert', game) && game.moves.every(({ kind }) => kind !== 'flag' && kind !== 'surround');

export function stickersFor(
  records: Partial<Record<string, SizeRecords>>,
  game?: Game,
): EarnedStickers {
  const sizes = Object.values(records).filter((size) => size !== undefined);
  const wins = sizes.flatMap(({ fastest }) => fastest);
  const winsOn = (level: keyof typeof LEVELS) =>
    wins.filter(({ size }) => size === sizeName(LEVELS[level]));
  const experts = [game, ...winsOn('expert').map(({ save }) => tryDecode(gameFormat, save))];
  return {
    'mines-first': wins.length > 0 || (game && fieldAfter(game).phase === 'won'),
    'mines-quick': winsOn('beginner').some(({ time }) => time < QUICK),
    'mines-intermediate':
      winsOn('intermediate').length > 0 || (game && isWonOn('intermediate', game)),
    'mines-expert': winsOn('expert').length > 0,
    'mines-no-flags': experts.some(
      (each) => each && !(each instanceof Refusal) && isExpertWithoutFlags(each),
    ),
    'mines-hard': Object.entries(records).some(
      ([key, size]) => key.endsWith(' hard') && size?.fastest.length,
    ),
    'mines-efficient': sizes.some(({ bestEfficiency }) => bestEfficiency >= 100),
  };
}

export const schoolStickersFor = (
  lessons: StarsByLevel<'slips'>,
  streaks: Partial<Record<string, number>>,
): EarnedStickers => ({
  'mines-school': STAGES.every((stage) => lessons[idOf(stage)]),
  'mines-drills': Object.values(streaks).some((streak = 0) => streak >= LONG_STREAK),
});

export const provenBy = (read: Read) => ({
  ...stickersFor(read(recordsFormat) ?? {}),
  ...schoolStickersFor(read(lessonsFormat) ?? {}, read(drillsFormat) ?? {}),
});
