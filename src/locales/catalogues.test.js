import { readdirSync, readFileSync } from 'node:fs';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, it } from 'vitest';
import { parseMessage } from '../../scripts/catalogue-loader';
import { LANGUAGES } from './languages';

const catalogueOf = (language) => JSON.parse(readFileSync(`src/locales/${language}.json`, 'utf8'));
const english = catalogueOf('en');

const flattened = (parts) =>
  parts.flatMap((part) => [
    part,
    ...Object.values(part.options ?? {}).flatMap(({ value }) => flattened(value)),
  ]);
const partsOf = (message) => flattened(parseMessage(message));

/** Each blank with the type that it takes. */
function blanksOf(message) {
  const blanks = partsOf(message)
    .filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
    .map(({ type, value }) => `${value}: ${type === TYPE.argument ? 'Text' : 'number'}`);
  return [...new Set(blanks)].sort();
}

it('has a catalogue for each language, and no other', () => {
  const files = readdirSync('src/locales').filter((file) => file.endsWith('.json'));
  expect(files).toEqual(LANGUAGES.map((language) => `${language}.json`).sort());
});

describe.each(LANGUAGES)('the catalogue %s', (language) => {
  const catalogue = catalogueOf(language);

  it('has every key, with a text that has the same blanks', () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(english).sort());
    for (const [key, message] of Object.entries(catalogue)) {
      expect(message.trim(), key).not.toBe('');
      expect(blanksOf(message), key).toEqual(blanksOf(english[key]));
    }
  });

  it('has every plural form where it tells forms apart', () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const [key, message] of Object.entries(catalogue))
      for (const { options } of partsOf(message).filter(({ type }) => type === TYPE.plural))
        if (Object.keys(options).length > 1)
          expect(Object.keys(options), key).toEqual(expect.arrayContaining([...forms]));
  });

  it.skipIf(language === 'en')('leaves no sentence in English', () => {
    const isSentence = (message) => /[a-z]{3} [a-z]{3}/.test(message.replace(/\{.*\}/, ''));
    const left = Object.keys(english).filter(
      (key) => isSentence(english[key]) && catalogue[key] === english[key],
    );
    expect(left).toEqual([]);
  });

  it('keeps the exercises’ own words', () => {
    for (const signature of ['MAS SMOLU', 'labirentin çözümü yoktur', 'elment', 'betölt'])
      expect(Object.values(catalogue).join('\n')).toContain(signature);
  });
});

it('has no message that the source never says', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /(?<!blanks)\.tsx?$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const isSaid = (key) => {
    const [, group, name] = /^(.+)\.(.+)$/.exec(key);
    const isPicked = group.includes('.') || new RegExp(`'${name}'|\\b${name}:`).test(source);
    return source.includes(`'${key}'`) || (source.includes(`\`${group}.\${`) && isPicked);
  };
  expect(Object.keys(english).filter((key) => !isSaid(key))).toEqual([]);
});

it('gives the compiler the blanks of the English messages ("npm run texts" writes them)', async () => {
  const lines = Object.entries(english)
    .filter(([, message]) => blanksOf(message).length > 0)
    .map(([key, message]) => `  '${key}': { ${blanksOf(message).join('; ')} };\n`);
  await expect(
    `// Written by "npm run texts", from en.json.\nexport interface Blanks<Text> {\n${lines.join('')}}\n`,
  ).toMatchFileSnapshot('blanks.ts');
});
