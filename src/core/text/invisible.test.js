import { expect, it } from 'vitest';
import { visibleJson } from './invisible';
import { excerpt } from '../refusal';

const INVISIBLE = Array.from(
  '\x1b\x7f\x9b\xad\u061c\u200b\u200d\u200f\u2028\u202e\u2067\u3164\ufeff\u{e0041}',
);

it('shows a replacement for each invisible character, and an escape in JSON', () => {
  for (const character of INVISIBLE) {
    const name = `a${character}b`;
    expect([excerpt(name), JSON.parse(visibleJson(name))]).toEqual(['a\ufffdb', name]);
    expect(visibleJson(name)).toMatch(/^"a(\\u[\da-f]{4})+b"$/);
  }
});

it('leaves names whole that are spelled with joiners, and cuts no character in two', () => {
  for (const name of ['Ayşe', 'שרה', 'علی\u200cرضا', '👩🏽\u200d🏫', '❤\ufe0f'])
    expect(excerpt(name)).toBe(name);
  expect(excerpt('a🐢🐢', 2)).toBe('a…');
});
