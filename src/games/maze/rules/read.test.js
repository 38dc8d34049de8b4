import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { normaliseText } from '../../../core/text/text';
import { refusalOf } from '../../../testing/refusal';
import { breadthFirst } from './solving/breadth-first';
import { chanceMatrix } from './generating/random-matrix';
import { readMaze } from './read';
import { read, sample, textOf } from './testing';
import { inLanguage } from '../../../testing/texts';

const CLEAN = sample('labirent.txt');
const ROWS = CLEAN.trim().split('\n');
const drawn = (wall, open, between = '') =>
  ROWS.map((row) =>
    row
      .split(' ')
      .map((cell) => (cell === 'X' ? wall : open))
      .join(between),
  ).join('\n');
const notesOf = (text, options) => read(text, options).notes.map((note) => inLanguage(note));
const stepsOf = (text, options) => breadthFirst(read(text, options).maze).length - 1;

describe('the sample maze', () => {
  const files = [
    'pasted-from-a-page.txt',
    'notepad-utf16.txt',
    'lower-case-and-zeros.txt',
    'spreadsheet.csv',
    'labirent_cozum.txt',
    'digits-with-size.txt',
  ];
  it.each(files)('is read from %s', (name) => expect(textOf(read(sample(name)).maze)).toBe(CLEAN));

  it.each([
    drawn('X', 'O', '\t'),
    drawn('X', 'O', ', '),
    drawn('x', '.'),
    drawn('#', '.'),
    drawn('#', '.', ' '),
    drawn('#', ' '),
    drawn('#', ' ').replace(/ +$/gm, ''),
    drawn('#', ' ').replace(/^/gm, '    '),
    drawn('#', ' ').replace(/.+/g, '  "$&",'),
    drawn('#', ' ', ' '),
    drawn('#', '', ';'),
    drawn('█', '\u00a0'),
    drawn('X', ' '),
    drawn('0', '1', ' '),
    `7x7\n${drawn('1', '0')}`,
    `7\n${drawn('1', '0')}`,
    `My maze\n\n${drawn('#', ' ')}`,
    `# Homework 3\n7 7\n${CLEAN.replaceAll('\n', '\n\n')}`,
    `1 2 3 4 5 6 7\n${CLEAN}`,
    `sep=;\nValues\n# Source: a page\n${CLEAN}`,
    '```text\n' + CLEAN + '```',
    `maze = [\n${drawn("'X'", "'O'", ', ').replace(/.+/g, '  [$&],')}\n]`,
    `int[][] maze = {\n${drawn('1', '0', ',').replace(/.+/g, '\t{$&},')}\n};`,
    `type octile\nheight 7\nwidth 7\nmap\n${drawn('@', '.').replace('@', 'T')}`,
  ])('is read from %j', (text) => expect(textOf(read(text).maze)).toBe(CLEAN));
});

describe('a grid of 0 and 1', () => {
  it('takes the reading that has a way, else 1 as wall, and says so', () => {
    expect(notesOf(sample('digits-with-size.txt'))).toEqual(['1 was read as wall.']);
    expect(notesOf(drawn('0', '1'))).toEqual(['0 was read as wall.']);
    expect(notesOf('0 1\n1 0')).toEqual(['1 was read as wall.']);
  });

  it('can be swapped', () => {
    expect(textOf(read('1 0\n1 1', { wall: ['0'] }).maze)).toBe('O X\nO O\n');
  });

  it('knows a size line made of its own digits', () => {
    const text = `10 10\n${'0 0 0 0 1 0 0 0 0 0\n'.repeat(10)}`;
    expect(readMaze(text, { largestSide: 10 }).grid.height).toBe(10);
    expect(read('1 1\n0 1\n0 1').maze.height).toBe(3);
  });
});

describe('the ends', () => {
  it.each(['AB', 'SE', 'SG', 'sf'])('are marked by %s', ([start, end]) => {
    const text = sample('drawn-with-markers.txt').replace('A', start).replace('B', end);
    expect([read(text).maze.start, stepsOf(text)]).toEqual([10, 12]);
  });

  it('are the two gaps of an outer wall', () => {
    const text = '# ###\n#   #\n### #\n#\n#####';
    expect([stepsOf(text), notesOf(text)]).toEqual([
      6,
      ['# was read as wall.', 'The way runs from gap to gap in the outer wall: 1,0 to 4,3.'],
    ]);
  });

  it('can be given', () => {
    expect(stepsOf(CLEAN, { from: { x: 2, y: 0 }, to: { x: 2, y: 2 } })).toBe(2);
    expect(refusalOf(() => read(CLEAN, { to: { x: 7, y: 0 } }))).toMatch(/7,0 is outside/);
  });
});

it('says what it passed over', () => {
  expect(notesOf('  #\n\n#')).toContain('Line 2 is empty, and was read as a row with no wall.');
  expect(notesOf(sample('footer.txt'))).toContain(
    'Line 7, "by me", was read as text under the grid.',
  );
  expect(read('#####\n\n#A B#\n#####').maze.height).toBe(3);
  expect(notesOf(sample('spreadsheet.csv'))).toEqual(['Line 1, "Ödev 3", was read as a title.']);
  expect(notesOf(`8 7\n${CLEAN}`)).toEqual(['Line 1 says "8 7", but the grid is 7×7.']);
});

it.each([
  [sample('bad-short-row.txt'), 'Line 4 has 6 cells where the others have 7.'],
  [CLEAN.replace('O ', ''), 'Line 1 has 6 cells where the others have 7.'],
  [CLEAN.replace('X', 'Q'), /^Line 1, column 11: "Q"/],
  ['#..\n#.\n#..', /^Line 2 has 2 cells/],
  ['#####\n# ? #\n#####', /^Line 2, column 3/],
  ['#####\n#S E##\n#####', /^Line 2 has 6 cells/],
  ['S O\nO O', /^Line 1, column 1: the marker S has no partner/],
  ['S O S\nO O E', /marker/],
  [drawn('1', '0', ' ').replace('0', 'O'), /^Line 1, column 1: "O"/],
  ['type octile\nheight 3\nwidth 2\nmap\n..\n..', /^Line 2 says "height 3"/],
  ['\n \n', /holds no maze/],
  ['O'.repeat(2049), /2048×2048/],
  ['O\n'.repeat(2049), /2048×2048/],
])('refuses case %#', (text, message) => expect(refusalOf(() => read(text))).toMatch(message));

describe('a million blank lines', () => {
  const BLANKS = ['\n', ' \n', '\r\n', '\r', ',,\n'];
  const padded = (blank, text) => normaliseText(blank.repeat(1_000_000) + text);

  it.each(BLANKS)('written as %j keep the numbers of the lines after them', (blank) =>
    expect(refusalOf(() => read(padded(blank, '#..\n#.\n#..')))).toMatch(/^Line 1,000,002 has 2/),
  );

  it('are no rows of a drawing', () => {
    const blanks = '     \n'.repeat(1_000_000);
    expect(stepsOf(`${blanks}#####\n#S E#\n#####\n${blanks}`)).toBe(2);
    expect(refusalOf(() => read(`  #\n${blanks}#`))).toMatch(/2048×2048/);
  });
});

it('reads back what was written, moved ends included', () => {
  const side = fc.integer({ min: 2, max: 30 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.boolean(), (width, height, seed, moved) => {
      const random = Random.seeded(seed);
      const maze = chanceMatrix({ width, height }, random);
      if (moved) [maze.start, maze.end] = random.shuffle([...maze.walls.keys()]);
      maze.walls[maze.start] = maze.walls[maze.end] = 0;
      expect(read(textOf(maze)).maze).toEqual(maze);
    }),
    { numRuns: 300, seed: 1 },
  );
});
