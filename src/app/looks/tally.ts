import type { Tally } from '../../core/looks';
import { stickersFormat } from '../../session/formats';
import { bestsFormat } from '../../storage/bests';
import type { Entries } from '../../storage/entries';
import { readerOf } from '../../storage/menu-records';
import { GAMES } from '../games';

/** These read only the stars of each campaign, so that no game's code has to be loaded. */
const STAR_FORMATS = GAMES.map(({ stars }) => bestsFormat(stars, { stars: 'most' }));

/** The entries that `tallyOf` reads. */
export const TALLY_KEYS = [...STAR_FORMATS, stickersFormat].map(({ name }) => name);

export function tallyOf(entries: Entries): Tally {
  const read = readerOf(entries);
  const levels = STAR_FORMATS.flatMap((format) => Object.values(read(format) ?? {}));
  return {
    stars: levels.reduce((sum, best) => sum + (best?.stars ?? 0), 0),
    stickers: Object.keys(read(stickersFormat) ?? {}).length,
  };
}
