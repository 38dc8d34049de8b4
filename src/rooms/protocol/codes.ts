import * as v from 'valibot';
import { range } from '../../core/geometry';
import { foldCase } from '../../core/text/text';

/** None of these looks like another or like a digit. There are no vowels, so a code spells no word. */
const LETTERS = 'CDFHJKMNPRTVWXY';
export const CODE_LENGTH = 5;

export const codeSchema = v.pipe(v.string(), v.regex(new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`)));

/** The browser picks the code, because a proxy must know it to choose the server. `word` gives random whole numbers. */
export const newCode = (word: () => number) =>
  range(CODE_LENGTH)
    .map(() => LETTERS[word() % LETTERS.length])
    .join('');

/** Reads a code as people type it, or a room's whole link. Returns undefined if there is no code in it. */
export function codeIn(typed: string): string | undefined {
  const [, inLink] = /#\/room\/(\w*)/i.exec(typed) ?? [undefined, typed];
  const code = foldCase(inLink)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  return v.is(codeSchema, code) ? code : undefined;
}

export const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** `word` must give 32 bits that nobody can predict. */
export const newSecret = (word: () => number) =>
  range(4)
    .map(() => word().toString(16).padStart(8, '0'))
    .join('');
