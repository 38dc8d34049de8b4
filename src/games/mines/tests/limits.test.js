import { expect, it } from 'vitest';
import { logOf } from '../../../engine/move-log';
import { makeMove, resumed } from '../../../engine/play';
import { entry, formatNamed } from '../../../testing/formats';
import { refusalOf } from '../../../testing/refusal';
import { inLanguage } from '../../../testing/texts';
import { classicType } from '../rules/classic/formats';
import { readBoard } from '../rules/files/board-file';
import { boardFromRows } from '../rules/files/board-text';
import { readPositionText } from '../rules/files/position-text';
import { modernType } from '../rules/modern/formats';
import { dealtSetup } from '../rules/modern/rules';

const BOARD = boardFromRows(['*..']);
const FLAG = { kind: 'flag', cell: 0 };
const many = (count, item) => Array(count).fill(item);

it.each([
  ['the timed game', modernType, logOf(dealtSetup(BOARD, 2, false), many(49_999, FLAG)), FLAG],
  ['the school exercise', classicType, logOf(BOARD, [many(49_999, FLAG)]), [FLAG]],
])('stores the 50,000th move of %s, and refuses the next', (_, { rules, format }, log, move) => {
  const game = resumed(rules, log);
  expect(makeMove(rules, game, move)).toBeUndefined();
  expect(format.decode(format.encode(game)).moves).toHaveLength(log.moves.length + 1);
  expect(inLanguage(makeMove(rules, game, move).phrase)).toContain('50,000 moves at most');
});

it.each([
  [
    'mines-classic',
    { mines: ['*.'], marks: ['??'], steps: 2, played: many(2, many(25_001, 0)) },
    '50,000',
  ],
  ['mines-school', { lesson: 'first', task: 0, moves: many(10_001, 0), streak: 0 }, '10,000'],
  ['mines-position', { rows: ['H', ...many(100, 0)], mines: 1 }, '100×100'],
])('names the limit of a list in %s before it reads the items', (name, data, limit) =>
  expect(refusalOf(() => formatNamed(name).decode(entry(name, data)))).toContain(
    `limit is ${limit}.`,
  ),
);

it('limits the lines of a board or a position, but not the events of a replay', () => {
  const lines = '1\n'.repeat(20_001);
  for (const read of [(text) => readBoard(text, 100), readPositionText])
    expect(refusalOf(() => read(lines))).toBe('Lines: this has 20,001, and the limit is 20,000.');
  expect(readBoard(`Board:\n*00\nEvents:\n${lines}`, 100).board).toEqual(BOARD);
});
