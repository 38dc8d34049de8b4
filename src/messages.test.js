import { expect, it } from 'vitest';
import { LANGUAGES } from './core/phrase';

const modules = import.meta.glob('./**/*messages.ts', { eager: true });
const entries = Object.entries(modules).flatMap(([file, tables]) =>
  Object.values(tables).flatMap((table) =>
    Object.entries(table).map(([key, entry]) => [`${file} ${key}`, entry]),
  ),
);

/** The text in one language, and the blanks that it asked for. Wrong plural forms throw. */
function render(entry, language) {
  const blanks = new Set();
  const takesValues = typeof entry('en') === 'function';
  const values = new Proxy({}, { get: (_, name) => blanks.add(name) && 2 });
  return { text: (takesValues ? entry(values) : entry)(language), blanks: [...blanks].sort() };
}

it('has every message in every language, with the same blanks', () => {
  expect(entries.length).toBeGreaterThan(100);
  for (const [name, entry] of entries) {
    for (const language of LANGUAGES) {
      const { text, blanks } = render(entry, language);
      expect(text, `${name} in ${language}`).toMatch(/^[^{}]+$/);
      expect(blanks, `${name} in ${language}`).toEqual(render(entry, 'en').blanks);
    }
  }
});

it('leaves no sentence in English', () => {
  for (const [name, entry] of entries) {
    const english = render(entry, 'en').text;
    if (!/[a-z]{3} [a-z]{3}/.test(english)) continue;
    for (const language of LANGUAGES.slice(1))
      expect(render(entry, language).text, name).not.toBe(english);
  }
});

it('keeps the signatures in every language', () => {
  for (const language of LANGUAGES) {
    const all = entries.map(([, entry]) => render(entry, language).text).join('\n');
    for (const signature of ['MAS SMOLU', 'labirentin çözümü yoktur', 'elment', 'betölt'])
      expect(all).toContain(signature);
  }
});
