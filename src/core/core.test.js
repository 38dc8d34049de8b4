import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { refusalOf } from '../testing/refusal';
import { packBits, unpackBits } from './bytes';
import { defineFormat } from './format';
import { phrases, pickLanguage } from './phrase';
import { Random } from './random';
import { StepClock } from './steps';
import { decodeText } from './text';

describe('decoding text', () => {
  const text = 'betölt ő\nİ\n';
  const utf16 = (value) => Buffer.from(value, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 without a BOM', utf16(text)],
    ['Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['old Mac line ends', Buffer.from(text.replaceAll('\n', '\r'))],
    ['a DOS end of file', Buffer.from(`${text}\x1a\0\0`)],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes, 'en')).toBe(text));

  it('falls back to the Windows code page of the language', () => {
    expect(decodeText(Uint8Array.of(0xf5, 0xfd), 'hu')).toBe('őý');
    expect(decodeText(Uint8Array.of(0xf5, 0xfd), 'tr')).toBe('õı');
  });

  it('refuses a binary file', () => {
    expect(
      refusalOf(() => decodeText(Buffer.from('PK\x03\x04\x14\0\x06 word/document.xml'), 'en')),
    ).toMatch(/not a text file/);
  });
});

describe('formats', () => {
  const first = defineFormat({ name: 'sample', schema: v.object({ best: v.number() }) });
  const second = defineFormat({
    name: 'sample',
    schema: v.object({ scores: v.array(v.number()) }),
    upgrades: [({ best }) => ({ scores: [best] })],
  });

  it('upgrades an older version', () => {
    expect(second.decode(first.encode({ best: 7 }))).toEqual({ scores: [7] });
  });

  it('refuses a newer version, another kind and damage, each in its own words', () => {
    expect(refusalOf(() => first.decode(second.encode({ scores: [] })))).toMatch(/newer/);
    expect(refusalOf(() => first.decode(first.encode({ best: 1 }).replace('sample', 'x')))).toMatch(
      /another game/,
    );
    expect(refusalOf(() => first.decode(first.encode({ best: 'x' })))).toMatch(/damaged/);
  });
});

describe('phrases', () => {
  const { steps } = phrases({
    steps: ['{n|# step|# steps}', '{n} lépés', '{n|# krok|# kroky|# krokov}', '{n} adım'],
  });

  it('picks plural forms', () => {
    expect([0, 1, 2, 4, 5, 21].map((n) => steps({ n })('sk'))).toEqual([
      '0 krokov',
      '1 krok',
      '2 kroky',
      '4 kroky',
      '5 krokov',
      '21 krokov',
    ]);
    expect([1, 2].map((n) => steps({ n })('en'))).toEqual(['1 step', '2 steps']);
  });

  it('leaves a player’s text as it is', () => {
    expect(steps({ n: '$& {n}' })('hu')).toBe('$& {n} lépés');
  });

  it('picks the first language that it speaks', () => {
    expect([['de', 'hu-HU'], ['tr_TR.UTF-8'], ['C']].map(pickLanguage)).toEqual(['hu', 'tr', 'en']);
  });
});

it('takes the same number of steps at any frame rate', () => {
  for (const rate of [24, 30, 60, 144, 240]) {
    const clock = new StepClock();
    const steps = Array.from({ length: 10 * rate }, () => clock.due(1000 / rate, 120));
    expect(steps.reduce((sum, due) => sum + due)).toBe(1200);
  }
});

it('goes on from a stored random state as the live one does', () => {
  const live = Random.seeded('x');
  live.below(10);
  const restored = Random.restored(JSON.parse(JSON.stringify(live)));
  expect(restored.between(0, 1)).toBe(live.between(0, 1));
});

it('packs bits and unpacks them', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ max: 1 }),
      (bits) => void expect(unpackBits(packBits(bits), bits.length)).toEqual(bits),
    ),
  );
});
