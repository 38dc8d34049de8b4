import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { refusalOf } from '../testing/refusal';
import { packBits, unpackBits } from './bytes';
import { defineFormat } from '../storage/format';
import { pickLanguage } from '../locales/languages';
import { say } from './language/phrase';
import { Random } from './random';
import { StepClock } from '../engine/step-clock';
import { decodeText, numberedLines, normaliseText } from './text/text';
import { inLanguage } from '../testing/texts';

describe('decoding text', () => {
  const text = 'betölt ő\nİ\n';
  const utf16 = (value) => Buffer.from(value, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
    ['Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['old Mac line ends', Buffer.from(text.replaceAll('\n', '\r'))],
    ['a DOS end of file', Buffer.from(`${text}\x1a\0\0`)],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(text));

  it.each([
    ['UTF-16 LE without a BOM', utf16('Kör ő\r\nX O\r\n')],
    ['UTF-16 BE without a BOM', utf16('Kör ő\r\nX O\r\n').swap16()],
    ['a Windows code page', Buffer.from('K\xf6r \xf5\r\nX O\r\n', 'latin1')],
  ])('reads the grid under a title in %s', (_, bytes) =>
    expect(decodeText(bytes).split('\n').slice(1)).toEqual(['X O', '']),
  );

  it('keeps every line end of a long text whole', () => {
    for (const start of ['', 'a', 'ab'])
      expect(normaliseText(start + '\r\r\n'.repeat(50_000))).toHaveLength(start.length + 50_000);
  });

  it('numbers the lines that are not blank, and keeps no others', () => {
    expect(numberedLines('\n \t\n```\na\n\nb')).toEqual([
      { number: 4, text: 'a' },
      { number: 6, text: 'b' },
    ]);
  });

  it('refuses a binary file', () => {
    expect(
      refusalOf(() => decodeText(Buffer.from('PK\x03\x04\x14\0\x06 word/document.xml'))),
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
  const steps = (count, language) => inLanguage(say('mines.won', { steps: count }), language);

  it('picks plural forms, and groups digits from five on', () => {
    expect([1, 2, 1000, 12_000].map((count) => steps(count, 'en'))).toEqual(
      ['1 step', '2 steps', '1000 steps', '12,000 steps'].map((text) => `You won in ${text}.`),
    );
    const slovak = (count) => inLanguage(say('app.streak', { days: count }), 'sk');
    expect([1, 2, 5].map((count) => /d\p{L}+/u.exec(slovak(count))[0])).toEqual([
      'deň',
      'dni',
      'dní',
    ]);
  });

  it('leaves a player’s text as it is', () => {
    const name = "$& {n} '# <b> C:\\x1b\\u0041";
    expect(inLanguage(say('common.remove', { name }), 'hu')).toBe(`${name} törlése`);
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
