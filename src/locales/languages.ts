/** Each language has a catalogue in this folder, named by its code. The first is the fallback. */
export const LANGUAGE_NAMES = {
  en: 'English',
  hu: 'Magyar',
  sk: 'Slovenčina',
  tr: 'Türkçe',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** Returns the first of the locales, such as `sk-SK` or `tr_TR.UTF-8`, that has a catalogue. */
export function pickLanguage(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((known) => known === code)).at(0) ?? LANGUAGES[0];
}
