import type { Phrase } from '../core/phrase';
import { language } from '../platform/settings';
import { common } from './messages';

/** The phrase in the player's language. Whatever calls this is drawn again when that changes. */
export const t = (phrase: Phrase) => phrase(language.value);

/** The space bar has nothing printed on it, so each language has its own name for it. */
export const keyName = (key: string) => (key === 'Space' ? t(common.spaceBar) : key);
