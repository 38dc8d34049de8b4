/** Each has a catalogue of its code in this folder. The first is for those whose own is missing. */
export const LANGUAGE_NAMES = {
  en: 'English',
  hu: 'Magyar',
  sk: 'Slovenčina',
  tr: 'Türkçe',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of the locales (`sk-SK`, `tr_TR.UTF-8`) that we speak. */
export function pickLanguage(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((known) => known === code)).at(0) ?? LANGUAGES[0];
}
