export const LANGUAGES = ['en', 'hu', 'sk', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A message that is not yet in any language, so it follows a change of language while shown. */
export type Phrase = (language: Language) => string;

type Translations = readonly [en: string, hu: string, sk: string, tr: string];
type Value = string | number | Phrase;

type Blanks<Text> = Text extends `${string}{${infer Body}}${infer Rest}`
  ? (Body extends `${infer Name}|${string}` ? Name : Body) | Blanks<Rest>
  : never;

type Entry<English> = [Blanks<English>] extends [never]
  ? Phrase
  : (values: Record<Blanks<English>, Value>) => Phrase;

const BLANK = /\{(\w+)((?:\|[^|}]*)*)\}/g;

/** Hungarian and Turkish nouns stay singular after a number. */
const PLURAL_FORMS: Record<Language, Intl.LDMLPluralRule[]> = {
  en: ['one', 'other'],
  hu: ['other'],
  sk: ['one', 'few', 'other'],
  tr: ['other'],
};

const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number as the language writes it, with exactly `decimals` places where that is given. */
export function numeral(value: number, decimals?: number): Phrase {
  return (language) => {
    const useGrouping = Math.abs(value) >= 10_000;
    const key = `${language} ${decimals ?? ''} ${String(useGrouping)}`;
    const format =
      numberFormats.get(key) ??
      new Intl.NumberFormat(language, {
        useGrouping,
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals ?? 2,
      });
    numberFormats.set(key, format);
    return format.format(value);
  };
}

function render(value: Value, language: Language): string {
  if (typeof value === 'string') return value;
  return (typeof value === 'number' ? numeral(value) : value)(language);
}

function pluralForm(forms: string[], count: number, language: Language): string {
  const categories = PLURAL_FORMS[language];
  if (forms.length !== categories.length) {
    throw new Error(`"${forms.join('|')}" needs ${categories.length} forms in ${language}`);
  }
  const index = categories.indexOf(new Intl.PluralRules(language).select(count));
  return forms[index < 0 ? forms.length - 1 : index];
}

function fill(texts: Translations, values: Record<string, Value>): Phrase {
  return (language) =>
    texts[LANGUAGES.indexOf(language)].replace(BLANK, (_, name: string, forms: string) => {
      const text = render(values[name], language);
      if (!forms) return text;
      return pluralForm(forms.slice(1).split('|'), Number(values[name]), language).replace(
        '#',
        text,
      );
    });
}

/**
 * Turns a table of English, Hungarian, Slovak and Turkish texts into typed phrases.
 * `{name}` is a blank, and `{n|# step|# steps}` picks a plural form, with `#` for the number.
 */
export function phrases<const Table extends Record<string, Translations>>(table: Table) {
  const entries = Object.entries(table).map(([key, texts]) => [
    key,
    texts[0].includes('{')
      ? (values: Record<string, Value>) => fill(texts, values)
      : fill(texts, {}),
  ]);
  return Object.fromEntries(entries) as { [Key in keyof Table]: Entry<Table[Key][0]> };
}

export function verbatim(text: string): Phrase {
  return () => text;
}

export function sentences(...parts: Phrase[]): Phrase {
  return (language) => parts.map((part) => part(language)).join(' ');
}

export function listOf(items: string[]): Phrase {
  return (language) => new Intl.ListFormat(language).format(items);
}

/** The first of the locales (`sk-SK`, `tr_TR.UTF-8`) that we speak, else English. */
export function pickLanguage(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[-_.@]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((known) => known === code)).at(0) ?? 'en';
}

/** A phrase as plain data, which can be posted to and from a worker. */
export type Spelling = Record<Language, string>;

export function spell(phrase: Phrase): Spelling {
  return { en: phrase('en'), hu: phrase('hu'), sk: phrase('sk'), tr: phrase('tr') };
}

export function fromSpelling(spelling: Spelling): Phrase {
  return (language) => spelling[language];
}
