import type { Phrase } from '../core/phrase';
import { language } from '../platform/settings';

/** The phrase in the player's language. Whatever calls this is drawn again when that changes. */
export const t = (phrase: Phrase) => phrase(language.value);
