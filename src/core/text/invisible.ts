// Characters that show nothing themselves, but can recolour a terminal or turn the text after them around.

/**
 * Finds controls, format characters, line separators and halves of surrogate pairs. The group matches
 * the exceptions: the selectors and joiners with which emoji, Arabic and Indic scripts are spelled.
 */
const INVISIBLE =
  /((?<=\p{Emoji})[\ufe0e\ufe0f]|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Script=Arabic}\p{M}])[\u200c\u200d])|[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

const replaceInvisible = (text: string, replace: (character: string) => string) =>
  text.replace(INVISIBLE, (character, spelling?: string) => spelling ?? replace(character));

/** Puts the replacement character in place of each invisible one, line breaks included. */
export const visible = (text: string) => replaceInvisible(text, () => '\ufffd');

const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON that is safe to print: invisible characters are escapes, so a parser still gets the exact text. */
export const visibleJson = (value: unknown) =>
  replaceInvisible(JSON.stringify(value), (character) =>
    character.split('').map(escapeUnit).join(''),
  );
