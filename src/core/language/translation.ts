import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../../locales/languages';
import type { MessageKey, Text } from './phrase';

/** The build parses each message, so the page needs no parser. A message without placeholders stays a string. */
export type Catalogue = Partial<Record<MessageKey, string | MessageFormatElement[]>>;

export interface Translation {
  language: Language;
  translate: (text: Text) => string;
}

/** A message that is missing from the catalogue is translated as an empty string. */
export function translationOf(language: Language, catalogue: Catalogue): Translation {
  const numberFormats = new Map<string, Intl.NumberFormat>();

  /** Only numbers of five digits or more are grouped, so that a size or a line number looks as it is typed. */
  function numberFormat(style: Intl.NumberFormatOptions = { maximumFractionDigits: 2 }) {
    const key = JSON.stringify(style);
    const format =
      numberFormats.get(key) ??
      new Intl.NumberFormat(language, { useGrouping: 'min2' as never, ...style });
    numberFormats.set(key, format);
    return format;
  }

  const formatters = {
    getNumberFormat: (_: unknown, style?: object) => numberFormat(style),
    getPluralRules: (_: unknown, style?: object) => new Intl.PluralRules(language, style),
    getDateTimeFormat: (_: unknown, style?: object) => new Intl.DateTimeFormat(language, style),
  };

  /** Compiled messages are cached, because a scene asks for its texts in every frame. */
  const messages = new Map<MessageKey, IntlMessageFormat>();

  function fill(key: MessageKey, values: Record<string, Text | number> = {}): string {
    const message = catalogue[key] ?? '';
    if (typeof message === 'string') return message;
    const filled = Object.entries(values).map(
      ([name, value]) => [name, typeof value === 'object' ? translate(value) : value] as const,
    );
    const format =
      messages.get(key) ?? new IntlMessageFormat(message, language, undefined, { formatters });
    messages.set(key, format);
    return String(format.format<string>(Object.fromEntries(filled)));
  }

  function translate(text: Text): string {
    if (typeof text === 'string') return text;
    if ('key' in text) return fill(text.key, text.values);
    if ('number' in text) return numberFormat(text.style).format(text.number);
    if ('parts' in text) return text.parts.map(translate).join(text.joint);
    if ('list' in text) return new Intl.ListFormat(language).format(text.list.map(translate));
    return translate(text.capitalised).replace(/^./, (first) => first.toLocaleUpperCase(language));
  }

  return { language, translate };
}
