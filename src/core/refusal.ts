import { visible } from './text/invisible';
import type { Phrase } from './language/phrase';

/** Bad input, with a message for the player. Any other error is a fault of ours. */
export class Refusal extends Error {
  constructor(readonly phrase: Phrase) {
    super(JSON.stringify(phrase));
  }
}

/** A player's text, cut to fit in a one-line message, and with nothing invisible in it. */
export function excerpt(text: string, limit = 24): string {
  if (text.length <= limit) return visible(text);
  // The cut may have split a surrogate pair, whose first half is then dropped too.
  return `${visible(text.slice(0, limit).replace(/\p{Cs}$/u, ''))}…`;
}
