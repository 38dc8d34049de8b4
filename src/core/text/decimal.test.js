import { expect, it } from 'vitest';
import { parseDecimal } from './decimal';

it.each([
  ['1.5', 1.5],
  [' 1,5 ', 1.5],
  ['.5', 0.5],
  ['2.', 2],
  ['+2', 2],
  ['-0', 0],

  ['−0,25', -0.25],
  ['- 3', -3],
  ['4/3', 4 / 3],
  ['-1 / 3', -1 / 3],
  ...['', '-', '1oo', '1.2.3', '1/0', '0/0', '1 2', '1e3', '2 kg'].map((text) => [text, undefined]),
])('reads "%s" as %s', (text, number) => expect(parseDecimal(text)).toBe(number));
