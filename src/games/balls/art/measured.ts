import { numeral, type Phrase } from '../../../core/language/phrase';

/** A number with its unit, which is the same in every language. */
export const measured = (value: number, decimals: number, unit: string): Phrase => ({
  parts: [numeral(value, decimals), unit],
  joint: '\u00a0',
});
