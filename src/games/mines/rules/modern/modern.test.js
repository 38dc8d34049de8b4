import { expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { refusalOf } from '../../../../testing/refusal';
import { bbbvOf } from '../board/bbbv';
import { cellName, columnName } from '../board/board';
import { boardFromRows } from '../files/board-text';
import { parseCell } from '../classic/commands';
import { deal } from '../dealing/deal';
import { fieldAfter, play, fieldOf } from '../board/field';
import { logOf } from '../../../../engine/move-log';
import { makeMove, newGame, resumed } from '../../../../engine/play';
import { ILLEGAL_MOVE } from '../../../../engine/rules';
import { Seeker } from '../../../../engine/seeker';
import { gameFormat } from './formats';
import { LEVELS } from './levels';
import { dealtSetup, modernRules, sameBoardSetup, sortClicks, undealtSetup } from './rules';
import { readMbf, writeMbf } from '../files/mbf';
import { NO_RECORDS, withResult } from '../records/records';

const board = boardFromRows(['*...', '....', '...*']);
const movesOf = (...moves) => moves.map(([kind, cell]) => ({ kind, cell }));
const played = (...moves) => fieldAfter(board, movesOf(...moves));

it('names columns past Z', () => {
  const size = { width: 100, height: 100 };
  expect([25, 26, 27, 99].map(columnName)).toEqual(['Z', 'AA', 'AB', 'CV']);
  expect(cellName(size, parseCell(size, 'cv100'))).toBe('CV100');
});

it('chords only a number that has its flags, and loses on a wrong one', () => {
  expect(sortClicks(fieldOf(board), movesOf(['open', 1], ['chord', 1]))).toEqual({
    moves: movesOf(['open', 1]),
    idleClicks: 1,
  });
  expect(played(['open', 1], ['flag', 0], ['chord', 1]).marks.join('')).toBe('211111110000');
  expect(played(['open', 1], ['flag', 4], ['chord', 1]).phase).toBe('lost');
});

it('takes no move before the board is dealt', () => {
  const game = newGame(modernRules, undealtSetup({ ...LEVELS.beginner, noGuess: true }));
  expect(makeMove(modernRules, game, { kind: 'open', cell: 0 })).toBe(ILLEGAL_MOVE);
});

it('plays a board again from its first cell, also an undone one, but never from a mine', () => {
  const setup = { ...dealtSetup(board, 1, false), start: undefined };
  const { moves: undone } = logOf(setup, movesOf(['flag', 0], ['open', 1]));
  expect(sameBoardSetup({ ...logOf(setup), undone }).start).toBe(1);
  expect(sameBoardSetup(logOf({ ...setup, start: 0 })).start).toBe(2);
});

it('shows any moment of a long game, in any order, and after saving', () => {
  const random = Random.seeded(1);
  const expert = deal({ ...LEVELS.expert, noGuess: true }, 0, random);
  const game = newGame(modernRules, dealtSetup(expert, 0, true));
  expert.mines.forEach((mine, cell) => {
    game.time = cell;
    makeMove(modernRules, game, { kind: mine ? 'flag' : 'open', cell });
  });
  const restored = gameFormat.decode(gameFormat.encode(game));
  expect(resumed(modernRules, restored)).toEqual({ ...game, undone: [] });
  const seeker = new Seeker(modernRules, restored);
  for (const time of random.shuffle([...expert.mines.keys()]).slice(0, 40)) {
    const moves = game.moves.filter((entry) => entry.time <= time).map(({ move }) => move);
    seeker.seek({ time, moves: Infinity });
    expect(seeker.game.state.marks).toEqual(moves.reduce(play, fieldOf(expert)).marks);
  }
});

it('counts 3BV as openings plus the numbers that no opening reaches', () => {
  expect(
    [['*...', '....', '...*'], ['*.*', '...'], ['..*..*.'], ['...', '...', '..*']].map((rows) =>
      bbbvOf(boardFromRows(rows)),
    ),
  ).toEqual([2, 4, 4, 1]);
});

it('writes and reads MBF', () => {
  expect([...writeMbf(board)]).toEqual([4, 3, 0, 2, 0, 0, 3, 2]);
  const large = deal({ width: 100, height: 90, mines: 300, noGuess: false }, 0, Random.seeded(1));
  expect([...writeMbf(large).subarray(0, 4)]).toEqual([100, 90, 1, 44]);
  expect(readMbf(writeMbf(large), 100)).toEqual(large);
  expect(refusalOf(() => readMbf(writeMbf(board).subarray(0, 7), 100))).toMatch(
    /has 7 bytes.*calls for 8/,
  );
  expect(refusalOf(() => readMbf(Uint8Array.of(4, 3, 0, 1, 4, 0), 100))).toMatch(
    /^Mine 1 .* at 4,0/,
  );
});

it('keeps the five best times, the win rate and the best figures', () => {
  const wins = [9, 3, 7, 5, 8, 4].map((seconds) => ({
    won: true,
    time: 1000 * seconds,
    bbbv: 12,
    clicks: 10 + seconds,
  }));
  const records = [...wins, { won: false }, undefined].reduce(
    (all, game) => withResult(all, game, 'here'),
    NO_RECORDS,
  );
  expect(records).toMatchObject({
    tallies: { here: { played: 8, won: 6 } },
    bestRate: 4,
    bestEfficiency: 92,
    highestBbbv: 12,
  });
  expect(records.fastest.map(({ time }) => time / 1000)).toEqual([3, 4, 5, 7, 8]);
});
