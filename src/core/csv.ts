/** A spreadsheet would run a text that begins like a formula, unless an apostrophe stands before it. */
function fieldOf(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = /^\s*[-+=@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvOf = (rows: (string | number)[][]) =>
  rows.map((row) => `${row.map(fieldOf).join()}\n`).join('');
