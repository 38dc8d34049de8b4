import type { IdAfter } from './language/phrase';

/** A sticker's id begins with the id of its game. Its drawing is in `assets/stickers/`. */
export type Sticker = IdAfter<'sticker.name.'>;

/** Says for each sticker whether it has been earned. A sticker that is left out stays as it is. */
export type EarnedStickers = Partial<Record<Sticker, boolean>>;
