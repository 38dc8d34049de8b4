import { visible } from './text/invisible';
import type { Phrase } from './language/phrase';

/** The error for bad input, with a message for the player. Any other error is a bug. */
export class Refusal extends Error {
  constructor(readonly phrase: Phrase) {
    super(JSON.stringify(phrase));
  }
}

/** Shortens a player's text to fit a one-line message, and makes its invisible characters visible. */
export function excerpt(text: string, limit = 24): string {
  if (text.length <= limit) return visible(text);
  // The cut may have split a surrogate pair, whose first half is then dropped too.
  return `${visible(text.slice(0, limit).replace(/\p{Cs}$/u, ''))}…`;
}

/** Returns a refusal instead of throwing it. Any other error is still thrown. */
export function orRefusal<Result>(run: () => Result): Result | Refusal {
  try {
    return run();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
