import { expect, it } from 'vitest';
import { parseCell } from '../classic/commands';
import { boardFromRows } from '../files/board-text';
import { bbbvOf } from './bbbv';
import { cellName, columnName } from './board';

it('names columns past Z', () => {
  const size = { width: 100, height: 100 };
  expect([25, 26, 27, 99].map(columnName)).toEqual(['Z', 'AA', 'AB', 'CV']);
  expect(cellName(size, parseCell(size, 'cv100'))).toBe('CV100');
});

it('counts 3BV as openings plus the numbers that no opening reaches', () => {
  expect(
    [['*...', '....', '...*'], ['*.*', '...'], ['..*..*.'], ['...', '...', '..*']].map((rows) =>
      bbbvOf(boardFromRows(rows)),
    ),
  ).toEqual([2, 4, 4, 1]);
});
