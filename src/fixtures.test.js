import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { range } from './core/geometry';
import { formats } from './testing/formats';

const folder = new URL('fixtures/', import.meta.url);
const versions = formats.flatMap((format) =>
  range(format.version).map((index) => [`${format.name}.v${index + 1}.json`, format]),
);

it('has a frozen fixture for every version of every format, and a format for every fixture', () => {
  expect(readdirSync(folder).sort()).toEqual(versions.map(([file]) => file).sort());
});

it.each(versions)('opens %s whole', (file, format) => {
  const text = readFileSync(new URL(file, folder), 'utf8');
  const again = format.encode(format.decode(text));
  expect(format.encode(format.decode(again))).toBe(again);
  // An upgrade changes the shape, and has a test of its own.
  if (JSON.parse(text).version === format.version)
    expect(JSON.parse(again)).toEqual(JSON.parse(text));
});
