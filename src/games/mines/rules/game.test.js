import { expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { refusalOf } from '../../../testing/refusal';
import { bbbvOf } from './board/bbbv';
import { cellName, columnName } from './board/board';
import { boardFromRows } from './files/board-text';
import { parseCell } from './classic/commands';
import { deal } from './dealing/deal';
import { fieldOf, play } from './board/field';
import { gameFormat } from './formats';
import { fieldAfter, gameOn, LEVELS, movesBy, redone, undone, withMove } from './game';
import { readMbf, writeMbf } from './files/mbf';
import { NO_RECORDS, withResult } from './records/records';

const board = boardFromRows(['*...', '....', '...*']);
const fresh = gameOn(board, 3, true);
const played = (...moves) =>
  moves.reduce(
    (game, [kind, cell], index) => withMove({ ...game, time: 100 * index }, { kind, cell }),
    fresh,
  );

it('names columns past Z', () => {
  const size = { width: 100, height: 100 };
  expect([25, 26, 27, 99].map(columnName)).toEqual(['Z', 'AA', 'AB', 'CV']);
  expect(cellName(size, parseCell(size, 'cv100'))).toBe('CV100');
});

it('chords only a number that has its flags, and loses on a wrong one', () => {
  expect(played(['open', 1], ['chord', 1])).toMatchObject({ done: 1, clicks: 2 });
  expect([...fieldAfter(played(['open', 1], ['flag', 0], ['chord', 1])).marks].join('')).toBe(
    '211111110000',
  );
  expect(fieldAfter(played(['open', 1], ['flag', 4], ['chord', 1])).phase).toBe('lost');
});

it('undoes a loss, redoes it, and forgets the rest at a new move', () => {
  const lost = played(['open', 1], ['open', 0]);
  expect(fieldAfter(undone(lost)).phase).toBe('playing');
  expect(fieldAfter(redone(undone(lost))).phase).toBe('lost');
  expect(withMove(undone(lost), { kind: 'flag', cell: 0 }).moves.map(({ kind }) => kind)).toEqual([
    'open',
    'flag',
  ]);
});

it('shows any moment of a long game, in any order, and after saving', () => {
  const random = Random.seeded(1);
  const expert = deal({ ...LEVELS.expert, noGuess: true }, 0, random);
  const game = [...expert.mines].reduce(
    (sofar, mine, cell) =>
      withMove({ ...sofar, time: cell }, { kind: mine ? 'flag' : 'open', cell }),
    gameOn(expert, 0, true),
  );
  const restored = gameFormat.decode(gameFormat.encode(game));
  expect(restored).toEqual(game);
  for (const time of random.shuffle([...expert.mines.keys()]).slice(0, 40)) {
    const expected = game.moves.filter((move) => move.time <= time).reduce(play, fieldOf(expert));
    expect(fieldAfter(restored, movesBy(restored, time)).marks).toEqual(expected.marks);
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
