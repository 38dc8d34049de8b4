import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { handlingFormat } from '../input/formats';
import { newDeal } from '../pieces/deal';
import { RUBBLE } from '../pieces/pieces';
import { endOfReplay, recordsFormat } from '../solo/formats';
import { DIG_DEPTHS, MODES, withDepth } from '../solo/modes';
import { recordsIn, recordsOf, rowsOf } from '../solo/records';
import { input, landingsIn, playfieldWith, tap } from '../testing/playfields';
import { DROP_GUARD } from './inputs';
import { ACTIONS } from './playfield';
import { advance, newPlayfield } from './simulation';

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
    const field = playfieldWith(MODES.tetromino, [{ shape: 'T', ...from }], pile);
    tap(field, 'flip');
    expect(field.falling.piece).toMatchObject({ ...to, turn: 2 });
  });
});

it.each([
  ['tetromino', { shape: 'I', x: 6 }, '######....', 100 + 800],
  ['domino-sprint', { shape: 'domino', x: 6 }, '######..', 100 + 100],
])('scores a perfect clear in %s', (id, piece, row, points) => {
  const awardOver = (pile) => {
    const field = playfieldWith(MODES[id], [piece], pile);
    tap(field, 'drop');
    return landingsIn(field)[0].award;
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
    const field = playfieldWith(MODES['tetromino-sprint'], [{ shape: 'O', y: 18 }]);
    input(field, 'dropGuard', guard);
    advance(field, field.config.lock.delay + delay);
    tap(field, 'drop');
    expect(field.piecesPlaced).toBe(placed);
  },
);

describe('what version 1 stored', () => {
  const fixture = (name) => readFileSync(`src/fixtures/${name}.v1.json`, 'utf8');

  it('keeps its figures, and gains the drop guard', () => {
    expect(
      recordsIn(recordsFormat.decode(fixture('tetris-records')), MODES.marathon),
    ).toMatchObject({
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
    const config = {
      ...MODES.tetromino,
      width: 4,
      gravity: [1],
      clearDelay: 0,
      perfectClear: undefined,
    };
    const drop = ACTIONS.indexOf('drop');
    // The first I locks by itself, and the second is dropped just after.
    const data = {
      rules: config,
      time: 600,
      pieces: Array(3).fill(['I', 7, 0, 0]),
      gaps: [],
      random: [1, 2, 3, 4],
      inputs: [[590, drop, 1]],
    };
    const text = JSON.stringify({ format: 'recess-arcade/tetris-game', version: 1, data });
    expect(endOfReplay(text)).toMatchObject({ rows: 2, score: 100 + 150 });
  });
});

describe.each(['dig', 'tetromino-dig'])('%s', (id) => {
  /** Fills the top row of rubble, and lands a piece that is then taken out again. */
  function digOne(field) {
    const { well } = field;
    const top = well.cells.indexOf(RUBBLE) - (well.cells.indexOf(RUBBLE) % well.width);
    well.cells.forEach(
      (cell, at) => (well.cells[at] = at < top ? 0 : at < top + well.width ? cell || 1 : cell),
    );
    tap(field, 'drop');
  }

  it.each(DIG_DEPTHS)('ends with its last row of %i, and keeps the pieces as a record', (rows) => {
    const field = newPlayfield(withDepth(MODES[id], rows), newDeal(Random.seeded(rows)));
    while (field.phase === 'playing') digOne(field);
    expect([field.phase, field.rubbleRows, field.well.cells.includes(RUBBLE)]).toEqual([
      'finished',
      rows,
      false,
    ]);
    const own = Object.fromEntries(rowsOf(recordsOf(field)));
    const recordAfter = (pieces) =>
      recordsIn(recordsFormat.merge({ pieces: { least: pieces, most: pieces } }, own), field.config)
        .pieces;
    expect([recordAfter(500), recordAfter(5)]).toEqual([rows, 5]);
    field.deal.gaps.slice(1).forEach((gap, row) => expect(gap.x).not.toBe(field.deal.gaps[row].x));
  });

  it('counts no row that has no rubble', () => {
    const field = newPlayfield(MODES[id], newDeal(Random.seeded(1)));
    field.well.row(5).fill(1);
    tap(field, 'drop');
    expect([field.score >= 100, field.rows]).toEqual([true, 0]);
  });
});
