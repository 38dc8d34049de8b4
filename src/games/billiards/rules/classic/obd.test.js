import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeText } from '../../../../core/text/text';
import { refusalOf } from '../../../../testing/refusal';
import { readObd, writeObd } from './obd';

const sample = (name) => decodeText(readFileSync(new URL(`../samples/${name}`, import.meta.url)));
const CLEAN = sample('OBD.TXT');

it('reads the top-left corner, with y upwards', () => {
  expect(readObd(CLEAN).rectangles[0]).toEqual({ x: -250, y: 110, width: 120, height: 60 });
});

it.each([
  CLEAN,
  sample('dos.txt'),
  sample('spreadsheet.csv'),
  `3\n\n${CLEAN}`,
  `Table 2\n3\nx y w h\n${CLEAN}`,
  `Exported 2026-12-01 10:15\n${CLEAN}`,
  CLEAN.replaceAll(' ', ','),
  CLEAN.replaceAll(' ', ', '),
  CLEAN.replaceAll('-', '−'),
  CLEAN.replace(/\d+/g, '$&.0'),
  CLEAN.replace(/\d+/g, '$&,00').replaceAll(' ', ';'),
  CLEAN.replace(/\S+/g, '"$&"').replaceAll(' ', ','),
  CLEAN.replaceAll('\n', ' # a wall\n'),
])('reads %j as the sample table', (text) => {
  const { rectangles, outside, fromCorner } = readObd(text);
  expect([writeObd(rectangles), outside, fromCorner]).toEqual([CLEAN, [], undefined]);
});

it('names the lines that it takes for titles, and no others', () => {
  expect(
    [`\nTable 2\n3\nx y w h\n${CLEAN}`, `-2oo 15o 1oo 4o\n${CLEAN}`, `3\n${CLEAN}`].map(
      (text) => readObd(text).titles,
    ),
  ).toEqual([[2, 4], [1], []]);
});

it('offers screen coordinates only where they fit', () => {
  expect(writeObd(readObd(sample('screen-coordinates.txt')).fromCorner)).toBe(CLEAN);
  expect(readObd('0 0 10 10\n-400 0 100 10')).toEqual({
    rectangles: expect.any(Array),
    outside: [2],
    titles: [],
  });
});

it.each([
  [sample('bad-three-numbers.txt'), 'Line 2 has 3 numbers where 4 are needed.'],
  ['1 2 3 4 5', 'Line 1 has 5 numbers where 4 are needed.'],
  ['1 2 3O 4\n1 2 3 4', 'Line 1: "3O" is not a number.'],
  [`-200 150 1oo x\n${CLEAN}`, 'Line 1: "1oo" is not a number.'],
  [`x 150 1oo 40\n${CLEAN}`, 'Line 1: "x" is not a number.'],
  ['\n1 2 0 4', /^Line 2: the width and the height/],
  ['1 2 3.5 4', /^Line 1: 3.5 is not a whole number/],
  [`4\n${CLEAN}`, 'Line 1 gives the count 4, but the file has 3 rectangles.'],
  ['just words', /No line holds a rectangle/],
  ['1 2 3 4\n'.repeat(2001), /limit is 2000/],
  ['#\n'.repeat(10_001), /^Lines: this has 10,001/],
  ['1 '.repeat(5001), /^Characters in a line: this has 10,002/],
])('refuses case %#', (text, message) => expect(refusalOf(() => readObd(text))).toMatch(message));
