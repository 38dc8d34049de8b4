import type { IdAfter } from './language/phrase';

/** A game's stickers begin with its id. Each is drawn in `assets/stickers/`. */
export type Sticker = IdAfter<'sticker.name.'>;

/** Whether each of these stickers is earned. One that is left out is not known of. */
export type EarnedStickers = Partial<Record<Sticker, boolean>>;
