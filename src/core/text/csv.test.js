import { expect, it } from 'vitest';
import { csvOf } from './csv';

const TABLE = [
  ['file.txt', 'a;b', 'c,d'],
  [-1.25, 12345, 1.5e-7],
];

it('writes commas and decimal points in English', () => {
  expect(csvOf(TABLE, 'en')).toBe('file.txt,"a;b","c,d"\n-1.25,12345,1.5e-7\n');
});

it.each(['hu', 'sk', 'tr'])('writes semicolons and decimal commas in %s', (language) => {
  expect(csvOf(TABLE, language)).toBe('file.txt;"a;b";"c,d"\n-1,25;12345;1,5e-7\n');
});
