import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { newDeal } from '../pieces/deal';
import { handlingFormat, recordingFormat, recordsFormat } from '../formats';
import { advance, DROP_GUARD, input, newGame, tap } from './game';
import { DIG_DEPTHS, MODES, withDepth } from '../modes';
import { RUBBLE } from '../pieces/pieces';
import { NO_RECORDS, withGame } from '../records/records';
import { seek } from '../replay';
import { ACTIONS } from './state';
import { gameWith } from '../testing';

describe('a half turn', () => {
  it.each([
    ['in place', { x: 3, y: 5 }, [], { x: 3, y: 5 }],
    ['up, from the floor', { x: 3, y: 18 }, [], { x: 3, y: 17 }],
    [
      'right, under a roof',
      { x: 3, y: 17 },
      ['...#......', '..........', '....#.....'],
      { x: 4, y: 17 },
    ],
  ])('goes %s', (_, from, pile, to) => {
    const game = gameWith(MODES.tetromino, [{ shape: 'T', ...from }], pile);
    tap(game, 'flip');
    expect(game.falling.piece).toMatchObject({ ...to, turn: 2 });
  });
});

it.each([
  ['tetromino', { shape: 'I', x: 6 }, '######....', 100 + 800],
  ['domino-sprint', { shape: 'domino', x: 6 }, '######..', 100 + 100],
])('scores a perfect clear in %s', (id, piece, row, points) => {
  const awardOver = (pile) => {
    const game = gameWith(MODES[id], [piece], pile);
    const awards = [];
    game.onEvent = ({ award }) => awards.push(award);
    tap(game, 'drop');
    return awards[0];
  };
  expect(awardOver([row])).toMatchObject({ isPerfect: true, points });
  expect(awardOver(['#', row])).toMatchObject({ isPerfect: false, points: 100 });
});

it.each([
  [DROP_GUARD, DROP_GUARD - 1, 1],
  [DROP_GUARD, DROP_GUARD, 2],
  [0, 1, 2],
])(
  'with a guard of %i ms, a drop %i ms after a piece locked leaves %i placed',
  (guard, delay, placed) => {
    const game = gameWith(MODES['tetromino-sprint'], [{ shape: 'O', y: 18 }]);
    input(game, 'dropGuard', guard);
    advance(game, game.rules.lock.delay + delay);
    tap(game, 'drop');
    expect(game.piecesPlaced).toBe(placed);
  },
);

describe('what version 1 stored', () => {
  const fixture = (name) => readFileSync(`src/fixtures/${name}.v1.json`, 'utf8');

  it('keeps its figures, and gains the drop guard', () => {
    expect(recordsFormat.decode(fixture('tetris-records'))).toMatchObject({
      score: 35,
      time: 8335,
      pieces: 0,
    });
    expect(handlingFormat.decode(fixture('tetris-handling'))).toMatchObject({
      buttons: 'right',
      guardsDrop: true,
    });
  });

  it('replays with no bonus for a perfect clear, and no drop guard', () => {
    const rules = {
      ...MODES.tetromino,
      width: 4,
      gravity: [1],
      clearDelay: 0,
      perfectClear: undefined,
    };
    const drop = ACTIONS.indexOf('drop');
    // The first I locks by itself, and the second is dropped just after.
    const data = {
      rules,
      time: 600,
      pieces: Array(3).fill(['I', 7, 0, 0]),
      gaps: [],
      random: [1, 2, 3, 4],
      inputs: [[590, drop, 1]],
    };
    const text = JSON.stringify({ format: 'recess-arcade/tetris-game', version: 1, data });
    expect(seek(recordingFormat.decode(text), 600)).toMatchObject({ rows: 2, score: 100 + 150 });
  });
});

describe.each(['dig', 'tetromino-dig'])('%s', (id) => {
  /** Fills the top row of rubble, and lands a piece that is then taken out again. */
  function digOne(game) {
    const { well } = game;
    const top = well.cells.indexOf(RUBBLE) - (well.cells.indexOf(RUBBLE) % well.width);
    well.cells.forEach(
      (cell, at) => (well.cells[at] = at < top ? 0 : at < top + well.width ? cell || 1 : cell),
    );
    tap(game, 'drop');
  }

  it.each(DIG_DEPTHS)('ends with its last row of %i, and keeps the pieces as a record', (rows) => {
    const game = newGame(withDepth(MODES[id], rows), newDeal(Random.seeded(rows)));
    while (game.phase === 'playing') digOne(game);
    expect([game.phase, game.rubbleRows, game.well.cells.includes(RUBBLE)]).toEqual([
      'finished',
      rows,
      false,
    ]);
    expect(withGame({ ...NO_RECORDS, pieces: 500 }, game).pieces).toBe(rows);
    expect(withGame({ ...NO_RECORDS, pieces: 5 }, game).pieces).toBe(5);
    game.deal.gaps.slice(1).forEach((gap, row) => expect(gap.x).not.toBe(game.deal.gaps[row].x));
  });

  it('counts no row that has no rubble', () => {
    const game = newGame(MODES[id], newDeal(Random.seeded(1)));
    game.well.row(5).fill(1);
    tap(game, 'drop');
    expect([game.score >= 100, game.rows]).toEqual([true, 0]);
  });
});
