import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { refusalOf } from '../../../../testing/refusal';
import { readBoard, readBoardFile } from './board-file';
import { boardRows } from './board-text';
import { positionIn, readPositionText, writePosition } from './position-text';

const sample = (name) => ({
  name,
  bytes: readFileSync(new URL(`../samples/${name}`, import.meta.url)),
});
const rowsIn = (text) => boardRows(readBoard(text, 100).board).join(' ');

describe('boards', () => {
  it.each([
    ['digits.txt', '.*. ... *..'],
    ['closing-line.txt', '*.. ..*'],
    ['board.rawvf', '*.. ...'],
  ])('%s', (name, rows) =>
    expect(boardRows(readBoardFile(sample(name), 100).board).join(' ')).toBe(rows),
  );

  it.each([
    ['2 3\n1,0,0\n0,0,1\n0 0', '*.. ..*'],
    ['[[0, 1],\n [0, 0]]', '.* ..'],
    ['1 0\n0 1\n0 0', '*. .* ..'],
    ['2 2\n1 0\n0 1\n0 0', '*. .*'],
    ['2 2\n*.\n..\n0 0', '*. ..'],
    ['2 3\n1 0\n0 1\n0 0', '*. .* ..'],
    ['3x2x1\n*..\n...', '*.. ...'],
    ['10 1\n*\n.\n.\n.\n.\n.\n.\n.\n.\n.', '* . . . . . . . . .'],
    ['Board 1 of 10\n***\n...', '*** ...'],
    ['Player: 1010\nBoard:\n000\n0*0\nEvents:\n0.00 lc 1 1 (8 8)', '... .*.'],
  ])('%j', (text, rows) => expect(rowsIn(text)).toBe(rows));

  it.each([
    ['0 1 0\n0 2 0', 'Line 2, column 3: "2" is not one of 1 0.'],
    ['Start: A1\n*.\n..', 'Line 1: the start, A1, is a mine.'],
    ['Start: C1\n*.\n..', 'C1: the columns are A to B'],
    ['3x2x1\n111\nHHH', /is a position/],
  ])('refuses %j', (text, message) =>
    expect(refusalOf(() => readBoard(text, 100))).toMatch(message),
  );

  it.each(['AVF', 'RMV', 'EVF'])('names a replay in %s', (kind) => {
    const file = { name: `best.${kind.toLowerCase()}`, bytes: Uint8Array.of(52, 1, 200, 3) };
    expect(refusalOf(() => readBoardFile(file, 100))).toContain(
      `replay in the ${kind} format, which is not read`,
    );
  });
});

describe('positions', () => {
  const rewritten = (text) => {
    const read = readPositionText(text);
    return writePosition(positionIn(read, read.mines));
  };

  it('are written as they are read', () => {
    const text = sample('position.mine').bytes.toString();
    expect(rewritten(text)).toBe(text);
  });

  it.each([
    ['typed loosely', 'My game\n\n3 x 2 x 2\nf 1 0\nh, 2, 1\n'],
    ['from a spreadsheet', '3x2x2;;\nF;1;0\nH;2;1\n;;\n'],
    ['as the terminal draws it', '   A B C\n 1 ! 1  \n 2 ? 2 1\nMines left: 1. Steps: 2.\n> '],
    ['with its lines trimmed', 'A B C\n1 ! 1\n2 ? 2 1\nKalan mayın: 1. Adım: 2.'],
    [
      'last in a whole game',
      '   A B C\n 1 ? ? ?\n 2 ? ? ?\nMines left: 2. Steps: 0.\n>    A B C\n 1 ! 1\n 2 ? 2 1\nMines left: 1. Steps: 1.',
    ],
  ])('are read %s', (_, text) => expect(rewritten(text)).toBe('3x2x2\nF10\nH21\n'));

  it.each([
    [sample('closing-message.mine').bytes.toString(), '01H'],
    [sample('other-letters.mine').bytes.toString(), '01F'],
    ['3x3x1\n01h\n01m\n01h\nGame created by Minesweeper Coach vsn 1.04\n1234\n', '01H'],
  ])('are read with another solver’s letters and closing lines: %j', (text, middle) =>
    expect(rewritten(text)).toBe(`3x3x1\n01H\n${middle}\n01H\n`),
  );

  it('may lack the count of mines', () => {
    expect(readPositionText('111\nHHH')).toEqual({ rows: ['111', 'HHH'], mines: undefined });
  });

  it.each([
    ['3x2x1\n111\nHXH', 'Line 3, column 2: "X" is not one of 0–8 H F.'],
    ['3x3x1\n111\nHHH', 'Line 1 gives the size 3×3, but the rows make 3×2.'],
    ['3x1x1\n111\nHHH\nA note', 'Line 1 gives the size 3×1, but the rows make 3×2.'],
    ['3x3x1\n111\nXXX\nHHH', 'Line 3, column 1: "X" is not one of'],
    ['101x2x1\n1', 'limit here is 100×100'],
    ['3x2x7\n111\nHHH', '7 mines do not fit a board of 6 cells.'],
    ['   A B C\n 1 ?? 1\n', 'Line 2 does not line up'],
    ['   A B C\n 1 ? ? 1\n 3 ? ? 1', 'Line 3 does not line up'],
    ['', 'There is no position here.'],
    ['..*\n*..', 'This is a board of mines'],
  ])('refuse %j', (text, message) => expect(refusalOf(() => rewritten(text))).toContain(message));
});
