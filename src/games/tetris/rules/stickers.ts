import type { EarnedStickers, Sticker } from '../../../core/stickers';
import type { Read } from '../../../storage/menu-records';
import { isSprint } from './config';
import type { Playfield } from './play/playfield';
import { endOfReplay, recordsFormat, replaysFormat } from './solo/formats';
import { MODES, type ModeId } from './solo/modes';

export const STICKERS: Sticker[] = [
  'tetris-sprint',
  'tetris-colour',
  'tetris-four',
  'tetris-combo',
  'tetris-spin',
  'tetris-marathon',
];

const LONG_COMBO = 4;
const LONG_MARATHON = 5 * 60_000;

export const stickersFor = ({ config, phase, time, highlights }: Playfield): EarnedStickers => ({
  'tetris-four': highlights.rows === 4,
  'tetris-spin': highlights.spinRows > 0,
  'tetris-colour': highlights.plainRows > 0,
  'tetris-combo': highlights.combo >= LONG_COMBO,
  'tetris-sprint': isSprint(config) && !config.dig && phase === 'finished',
  'tetris-marathon': config.rubble !== undefined && time >= LONG_MARATHON,
});

/** Of the stored replays, only a best game is sure to be the player's own and played without help. */
export function provenBy(read: Read): EarnedStickers {
  const timeOf = (id: ModeId) =>
    read(recordsFormat, `${recordsFormat.name}:${id}`)?.time?.most ?? 0;
  const earned = Object.keys(MODES).flatMap((id) => {
    const best = endOfReplay(read(replaysFormat, `${replaysFormat.name}:${id}`)?.best);
    return best ? Object.entries(stickersFor(best)).filter(([, isEarned]) => isEarned) : [];
  });
  return {
    'tetris-sprint': timeOf('domino-sprint') + timeOf('tetromino-sprint') > 0,
    'tetris-marathon': timeOf('marathon') >= LONG_MARATHON,
    ...Object.fromEntries(earned),
  };
}
