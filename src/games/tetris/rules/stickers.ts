import type { EarnedStickers, Sticker } from '../../../core/stickers';
import { tryDecode } from '../../../storage/format';
import type { Read } from '../../../storage/menu-records';
import { Refusal } from '../../../core/refusal';
import { recordingFormat, recordsFormat, replaysFormat } from './formats';
import { MODES, type ModeId } from './modes';
import { isSprint } from './records/records';
import type { Recording } from './replay';
import { playThrough } from './rerun';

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

export function stickersFor(recording: Recording): EarnedStickers {
  const feats: EarnedStickers = {};
  const game = playThrough(recording, ({ rows, award }) => {
    feats['tetris-four'] ||= rows.length === 4;
    feats['tetris-spin'] ||= award.spin === 'full' && rows.length > 0;
    feats['tetris-colour'] ||= award.plainRows > 0;
    feats['tetris-combo'] ||= award.combo >= LONG_COMBO;
  });
  feats['tetris-sprint'] = isSprint(game) && !game.rules.dig && game.phase === 'finished';
  feats['tetris-marathon'] = game.rules.rubble !== undefined && game.time >= LONG_MARATHON;
  return feats;
}

/** Only a best game is known to be the player's own. */
export function provenBy(read: Read): EarnedStickers {
  const timeOf = (id: ModeId) => read(recordsFormat, `${recordsFormat.name}:${id}`)?.time ?? 0;
  const earned = Object.keys(MODES).flatMap((id) => {
    const text = read(replaysFormat, `${replaysFormat.name}:${id}`)?.best ?? '';
    const best = tryDecode(recordingFormat, text);
    return best instanceof Refusal ? [] : Object.entries(stickersFor(best)).filter(([, is]) => is);
  });
  return {
    'tetris-sprint': timeOf('domino-sprint') + timeOf('tetromino-sprint') > 0,
    'tetris-marathon': timeOf('marathon') >= LONG_MARATHON,
    ...Object.fromEntries(earned),
  };
}
