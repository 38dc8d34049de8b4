import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { advance as advanceGame, makeMove, newGame } from '../../../../engine/play';
import { ILLEGAL_MOVE, takeEvents } from '../../../../engine/rules';
import { Seeker } from '../../../../engine/seeker';
import { stateHash } from '../../../../engine/state-hash';
import { newDeal, pieceAt } from '../pieces/deal';
import { cellsOf, TETROMINOES } from '../pieces/pieces';
import { ACTIONS } from '../play/playfield';
import { advance } from '../play/simulation';
import { landingsIn, input, pileOf, playfieldWith, tap } from '../testing/playfields';
import { PLAYERS, playOut } from '../testing/test-player';
import { CLASSIC_SETUP, classicConfig } from './classic';
import { recordingFormat, recordsFormat } from './formats';
import { MODES } from './modes';
import { recordsIn, recordsOf, rowsOf } from './records';
import { soloRules } from './rules';

const { tetromino, marathon } = MODES;
const taps = (field, ...actions) => actions.forEach((action) => tap(field, action));
const wait = (field, time) => advance(field, field.time + time);
const column = (field) => field.falling.piece.x;
const squares = (count) => Array(count).fill({ shape: 'O', x: 4 });
const awardsOf = (field) => landingsIn(field).map(({ award }) => award);

describe('Tetromino', () => {
  it('deals from bags of seven, in the middle above the well', () => {
    const deal = newDeal(Random.seeded(1));
    const bags = [0, 7, 14].map((first) =>
      TETROMINOES.map((_, index) => pieceAt(deal, tetromino, first + index).shape),
    );
    expect(bags.map((bag) => bag.toSorted())).toEqual(Array(3).fill(TETROMINOES.toSorted()));
    expect(bags[0]).not.toEqual(bags[1]);
    expect(deal.pieces.every(({ shape, x, y }) => x === (shape === 'O' ? 4 : 3) && y === -2)).toBe(
      true,
    );
  });

  it('locks after 500 ms, which a move renews 15 times', () => {
    const field = playfieldWith(tetromino, [{ shape: 'O', x: 4, y: 18 }]);
    for (let move = 0; move < 16; move++) {
      wait(field, 499);
      tap(field, move % 2 ? 'left' : 'right');
    }
    expect(field.piecesPlaced).toBe(0);
    wait(field, 1);
    expect(field.piecesPlaced).toBe(1);
  });

  it('holds once a piece, and gives the piece back as it was dealt', () => {
    const field = playfieldWith(tetromino, [
      { shape: 'T', x: 3 },
      { shape: 'I', x: 3 },
      { shape: 'S', x: 3 },
    ]);
    taps(field, 'turn', 'left', 'hold', 'hold');
    expect(field.falling.piece.shape).toBe('I');
    taps(field, 'drop', 'hold');
    expect([field.falling.piece, field.held.shape]).toEqual([
      expect.objectContaining({ shape: 'T', x: 3, turn: 0 }),
      'S',
    ]);
  });

  it('scores four rows, then a T-spin double back to back in a combo', () => {
    const pile = ['###.......', '##...####.', '###.######', ...Array(4).fill('#########.')];
    const field = playfieldWith(
      tetromino,
      [
        { shape: 'I', turn: 1, x: 7, y: 16 },
        { shape: 'T', turn: 1, x: 2, y: 17 },
      ],
      pile,
    );

    tap(field, 'drop');
    field.well.row(18)[9] = 1;
    wait(field, 100);
    taps(field, 'turn', 'drop');
    expect(awardsOf(field)).toMatchObject([
      { points: 800, backToBack: false },
      { spin: 'full', backToBack: true, combo: 1, points: 1200 * 1.5 + 50 },
    ]);
  });

  it('tells a mini T-spin, and no spin where the last move was not a turn', () => {
    const spinOf = (...actions) => {
      const field = playfieldWith(tetromino, [{ shape: 'T', y: 17 }], ['.#########']);

      taps(field, ...actions, 'drop');
      return awardsOf(field)[0].spin;
    };
    expect([spinOf('turn'), spinOf('right')]).toEqual(['mini', 'none']);
  });
});

describe('handling', () => {
  it('repeats after the delay, at the rate, or at once', () => {
    const field = playfieldWith(tetromino, squares(1));
    input(field, 'left', 1);
    expect([0, 159, 1, 34, 1].map((time) => (wait(field, time), column(field)))).toEqual([
      3, 3, 2, 2, 1,
    ]);
    input(field, 'repeatRate', 0);
    input(field, 'right', 1);
    expect([159, 1].map((time) => (wait(field, time), column(field)))).toEqual([2, 8]);
  });

  it('lets the last direction win, and returns to the other', () => {
    const field = playfieldWith(tetromino, squares(1));
    input(field, 'left', 1);
    input(field, 'right', 1);
    wait(field, 600);
    expect(column(field)).toBe(8);
    input(field, 'right', 0);
    wait(field, 600);
    expect(column(field)).toBe(0);
  });

  it('keeps a direction charged from piece to piece', () => {
    const field = playfieldWith(tetromino, squares(2));
    input(field, 'repeatRate', 0);
    input(field, 'left', 1);
    wait(field, 200);
    tap(field, 'drop');
    expect([field.piecesPlaced, column(field)]).toEqual([1, 0]);
  });

  it('keeps a hold and a turn pressed between two pieces', () => {
    const field = playfieldWith(tetromino, [...squares(2), { shape: 'T', x: 3 }], ['####..####']);
    tap(field, 'drop');
    expect(field.falling).toBeUndefined();
    taps(field, 'hold', 'turn');
    wait(field, 100);
    expect(field.falling.piece).toMatchObject({ shape: 'T', turn: 1 });
  });

  it('soft-drops at its own rate, or at once', () => {
    const field = playfieldWith(tetromino, squares(1));
    input(field, 'soft', 1);
    wait(field, 90);
    expect(field.falling.piece.y).toBe(4);
    input(field, 'softRate', 0);
    wait(field, 1);
    expect([field.falling.piece.y, field.piecesPlaced]).toEqual([18, 0]);
  });
});

describe('Domino Marathon', () => {
  const pointsFor = (pile) => {
    const field = playfieldWith(marathon, [{ shape: 'domino', colour: 1, x: 6 }], pile);

    tap(field, 'drop');
    return [awardsOf(field)[0].points, field.rubbleAt - marathon.rubble[0]];
  };

  it('scores patches and one-colour rows far higher, and holds the rubble back for them', () => {
    // A cell is left over, or these would be perfect clears too.
    const piles = [
      ['4.......', '223344..'],
      ['....11..', '223311..'],
      ['4.......', '111111..'],
    ];
    expect(piles.map(pointsFor)).toEqual([
      [100, 0],
      [460, 1500],
      [2740, 2000],
    ]);
  });

  it('raises the rubble that it showed, between two pieces', () => {
    const field = playfieldWith({ ...marathon, gravity: [600_000] }, [{ shape: 'square' }]);
    const [{ x, width }] = field.deal.gaps;
    wait(field, marathon.rubble[0]);
    expect(pileOf(field)).toEqual([]);
    tap(field, 'drop');
    expect(pileOf(field)).toEqual([
      '##......',
      '##......',
      '#'.repeat(x) + '.'.repeat(width) + '#'.repeat(8 - x - width),
    ]);
  });

  it.each([
    ['beginner', 2, 3],
    ['good', 9, 11],
  ])('lasts the %s bot from %i to %i minutes', (player, least, most) => {
    // The median of 41 games is in the range once 21 have reached its start and 21 have ended within it.
    let longEnough = 0;
    let shortEnough = 0;
    for (let seed = 0; seed < 41 && Math.min(longEnough, shortEnough) < 21; seed++) {
      const minutes = playOut(marathon, PLAYERS[player], seed, most * 60_000 + 1).time / 60_000;
      longEnough += Number(minutes >= least);
      shortEnough += Number(minutes <= most);
    }
    expect(Math.min(longEnough, shortEnough)).toBeGreaterThanOrEqual(21);
  });
});

it.each(['domino', 'tetromino'])(
  'ends a %s sprint at 40 rows and a score attack at two minutes',
  (pieces) => {
    const [sprint, attack] = ['sprint', 'attack'].map(
      (goal) => playOut(MODES[`${pieces}-${goal}`], PLAYERS.good, 1).state,
    );
    expect([sprint.phase, Math.floor(sprint.rows / 4), attack.phase, attack.time]).toEqual([
      'finished',
      10,
      'finished',
      120_000,
    ]);
    const slower = { ...sprint, time: sprint.time + 1 };
    const unfinished = { ...sprint, phase: 'lost', time: 5 };
    const stored = [sprint, slower, unfinished]
      .map((field) => Object.fromEntries(rowsOf(recordsOf(field))))
      .reduce(recordsFormat.merge);
    expect(recordsIn(stored, sprint.config).time).toBe(sprint.time);
  },
);

describe('any game', () => {
  const keys = fc.array(fc.tuple(fc.nat(400), fc.constantFrom(...ACTIONS), fc.nat(1)), {
    minLength: 50,
    maxLength: 300,
  });
  const narrow = Object.values(MODES).map((config) => ({
    ...config,
    width: 4,
    rubble: config.rubble && [2000],
  }));
  const anyConfig = fc.constantFrom(...Object.values(MODES), ...narrow);

  function mash(config, seed, presses, watch = () => {}) {
    const game = newGame(soloRules, { config, deal: newDeal(Random.seeded(seed)) });
    watch(game.state);
    for (const [delay, action, value] of presses) {
      advanceGame(soloRules, game, game.time + delay);
      makeMove(soloRules, game, { action, value });
      watch(game.state);
    }
    return game;
  }

  it('loses no cell and makes none, and no piece overlaps the pile', () => {
    let cleared = 0;
    fc.assert(
      fc.property(anyConfig, fc.nat(), keys, (config, seed, presses) => {
        let expected = 0;
        let rubble = 0;
        const game = mash(config, seed, presses, (now) => {
          for (const event of takeEvents(now)) {
            if (event.kind === 'land')
              expected += cellsOf(event.piece).length - event.rows.length * config.width;
            if (event.kind === 'rubble') expected += config.width - now.deal.gaps[rubble++].width;
          }
          expect([
            now.well.cells.filter(Boolean).length,
            !now.falling || now.well.fits(now.falling.piece),
          ]).toEqual([expected, true]);
        });
        cleared += game.state.rows;
      }),
    );
    expect(cleared).toBeGreaterThan(20);
  });

  it('replays from its file to the same state at any frame rate', () => {
    fc.assert(
      fc.property(
        anyConfig,
        fc.nat(),
        keys,
        fc.constantFrom(30, 60, 144),
        (config, seed, presses, rate) => {
          const live = mash(config, seed, presses);
          const recording = recordingFormat.decode(recordingFormat.encode(live));
          const seeker = new Seeker(soloRules, recording);
          seeker.seek({ time: Math.floor(live.time / 2), moves: Infinity });
          for (let frame = 0; frame * 1000 < (live.time + 100) * rate; frame++)
            seeker.seek({ time: Math.floor((frame * 1000) / rate), moves: Infinity });
          expect(stateHash(soloRules, seeker.game.state)).toBe(stateHash(soloRules, live.state));
        },
      ),
    );
  });
});

it.each([
  ['a hard drop in the school exercise', classicConfig(CLASSIC_SETUP), 'drop', 1],
  ['a repeat delay shorter than the settings allow', tetromino, 'repeatDelay', 1],
  ['a key that was down for longer than any repeat delay', tetromino, 'left', 402],
])('refuses %s', (_, config, action, value) => {
  const field = playfieldWith(config);
  expect(soloRules.apply(field, { action, value })).toBe(ILLEGAL_MOVE);
  expect(soloRules.apply(field, { action: 'left', value: 401 })).toBe(field);
});
