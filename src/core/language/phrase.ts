import type { Blanks as AnyBlanks } from '../../locales/blanks';
import type English from '../../locales/en.json';

export type MessageKey = keyof typeof English;

/** The rest of each message key that begins with a prefix. For `mode.name.`, these are the ids of the modes. */
export type IdAfter<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}${infer Id}`
  ? Id
  : never;

/**
 * A text that is not yet in any language, so it follows a change of language while it is shown.
 * It is plain data, which a worker can post.
 */
export type Phrase =
  | { key: MessageKey; values?: Record<string, Text | number> }
  | { number: number; style: Intl.NumberFormatOptions }
  | { parts: Text[]; joint: string }
  | { list: Text[] }
  | { capitalised: Phrase };

/** A plain string is shown as it is in every language. */
export type Text = Phrase | string;

/** The values that each message with placeholders takes. */
type Blanks = AnyBlanks<Text>;

/** Makes it a type error to pass a value that the message has no placeholder for, because every value is translated. */
type Exactly<Values, Wanted> = Values & Record<Exclude<keyof Values, KeysOf<Wanted>>, never>;
type KeysOf<Union> = Union extends unknown ? keyof Union : never;

export function say(key: Exclude<MessageKey, keyof Blanks>): Phrase;
export function say<Key extends keyof Blanks, Values extends Blanks[Key]>(
  key: Key,
  values: Exactly<Values, Blanks[Key]>,
): Phrase;
export function say(key: MessageKey, values?: Record<string, Text | number>): Phrase {
  return { key, values };
}

/** A number as the player's language writes it. If `decimals` is given, it has exactly that many decimal places. */
export const numeral = (number: number, decimals?: number): Phrase => ({
  number,
  style: { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? 2 },
});

/** For a number that someone will calculate with: it keeps its decimals up to the sixth, and never reads as minus zero. */
export const preciseNumeral = (number: number): Phrase => ({
  number: Number(number.toFixed(6)) + 0,
  style: { maximumFractionDigits: 6 },
});

export const joined = (parts: Text[], joint: string): Phrase => ({ parts, joint });

export const verbatim = (text: string) => joined([text], '');

export const sentences = (...parts: Phrase[]) => joined(parts, ' ');

export const listOf = (list: Text[]): Phrase => ({ list });

export const capitalised = (phrase: Phrase): Phrase => ({ capitalised: phrase });
