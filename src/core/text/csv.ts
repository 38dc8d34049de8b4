import type { Language } from '../../locales/languages';

export type Table = (string | number)[][];

/** A spreadsheet would run a text that begins like a formula, unless an apostrophe stands before it. */
function fieldOf(value: string): string {
  const text = /^\s*[-+=@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Writes a table as the language's spreadsheet expects it. Where the comma is the decimal mark,
 * semicolons separate the fields.
 */
export function csvOf(table: Table, language: Language): string {
  const hasDecimalComma = (0.5).toLocaleString(language).includes(',');
  const numberOf = (value: number) => String(value).replace('.', hasDecimalComma ? ',' : '.');
  const lines = table.map((row) =>
    row
      .map((value) => (typeof value === 'number' ? numberOf(value) : fieldOf(value)))
      .join(hasDecimalComma ? ';' : ','),
  );
  return lines.map((line) => `${line}\n`).join('');
}

/** The text of a `.csv` file. Its byte order mark tells a spreadsheet that it is UTF-8. */
export const csvFileOf = (table: Table, language: Language) => `\ufeff${csvOf(table, language)}`;
