import type { Phrase } from './phrase';

/** Bad input, with a message for the player. Any other error is a fault of ours. */
export class Refusal extends Error {
  constructor(readonly phrase: Phrase) {
    super(JSON.stringify(phrase));
  }
}

/** A player's text, cut to a length that fits in a one-line message. */
export function excerpt(text: string, limit = 24): string {
  const shown = text.slice(0, limit + 1).replace(/\p{Cc}/gu, '\ufffd');
  return shown.length > limit ? `${shown.slice(0, limit)}…` : shown;
}
