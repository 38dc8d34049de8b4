import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { PLAYERS, playOut } from './bot';
import { newDeal, pieceAt } from './pieces/deal';
import { recordingFormat } from './formats';
import { advance, input, newGame, tap } from './play/game';
import { MODES } from './modes';
import { cellsOf, TETROMINOES } from './pieces/pieces';
import { NO_RECORDS, withGame } from './records/records';
import { seek } from './replay';
import { ACTIONS } from './play/state';
import { gameWith, pileOf } from './testing';

const { tetromino, marathon } = MODES;
const taps = (game, ...actions) => actions.forEach((action) => tap(game, action));
const wait = (game, time) => advance(game, game.time + time);
const column = (game) => game.falling.piece.x;
const squares = (count) => Array(count).fill({ shape: 'O', x: 4 });
const stateOf = (game) => JSON.stringify({ ...game, deal: undefined, rules: undefined });

function awardsOf(game) {
  const awards = [];
  game.onEvent = (event) => event.kind === 'land' && awards.push(event.award);
  return awards;
}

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
    const game = gameWith(tetromino, [{ shape: 'O', x: 4, y: 18 }]);
    for (let move = 0; move < 16; move++) {
      wait(game, 499);
      tap(game, move % 2 ? 'left' : 'right');
    }
    expect(game.piecesPlaced).toBe(0);
    wait(game, 1);
    expect(game.piecesPlaced).toBe(1);
  });

  it('holds once a piece, and gives the piece back as it was dealt', () => {
    const game = gameWith(tetromino, [
      { shape: 'T', x: 3 },
      { shape: 'I', x: 3 },
      { shape: 'S', x: 3 },
    ]);
    taps(game, 'turn', 'left', 'hold', 'hold');
    expect(game.falling.piece.shape).toBe('I');
    taps(game, 'drop', 'hold');
    expect([game.falling.piece, game.held.shape]).toEqual([
      expect.objectContaining({ shape: 'T', x: 3, turn: 0 }),
      'S',
    ]);
  });

  it('scores four rows, then a T-spin double back to back in a combo', () => {
    const pile = ['###.......', '##...####.', '###.######', ...Array(4).fill('#########.')];
    const game = gameWith(
      tetromino,
      [
        { shape: 'I', turn: 1, x: 7, y: 16 },
        { shape: 'T', turn: 1, x: 2, y: 17 },
      ],
      pile,
    );
    const awards = awardsOf(game);
    tap(game, 'drop');
    game.well.row(18)[9] = 1;
    wait(game, 100);
    taps(game, 'turn', 'drop');
    expect(awards).toMatchObject([
      { points: 800, backToBack: false },
      { spin: 'full', backToBack: true, combo: 1, points: 1200 * 1.5 + 50 },
    ]);
  });

  it('tells a mini T-spin, and no spin where the last move was not a turn', () => {
    const spinOf = (...actions) => {
      const game = gameWith(tetromino, [{ shape: 'T', y: 17 }], ['.#########']);
      const awards = awardsOf(game);
      taps(game, ...actions, 'drop');
      return awards[0].spin;
    };
    expect([spinOf('turn'), spinOf('right')]).toEqual(['mini', 'none']);
  });
});

describe('handling', () => {
  it('repeats after the delay, at the rate, or at once', () => {
    const game = gameWith(tetromino, squares(1));
    input(game, 'left', 1);
    expect([0, 159, 1, 34, 1].map((time) => (wait(game, time), column(game)))).toEqual([
      3, 3, 2, 2, 1,
    ]);
    input(game, 'repeatRate', 0);
    input(game, 'right', 1);
    expect([159, 1].map((time) => (wait(game, time), column(game)))).toEqual([2, 8]);
  });

  it('lets the last direction win, and returns to the other', () => {
    const game = gameWith(tetromino, squares(1));
    input(game, 'left', 1);
    input(game, 'right', 1);
    wait(game, 600);
    expect(column(game)).toBe(8);
    input(game, 'right', 0);
    wait(game, 600);
    expect(column(game)).toBe(0);
  });

  it('keeps a direction charged from piece to piece', () => {
    const game = gameWith(tetromino, squares(2));
    input(game, 'repeatRate', 0);
    input(game, 'left', 1);
    wait(game, 200);
    tap(game, 'drop');
    expect([game.piecesPlaced, column(game)]).toEqual([1, 0]);
  });

  it('keeps a hold and a turn pressed between two pieces', () => {
    const game = gameWith(tetromino, [...squares(2), { shape: 'T', x: 3 }], ['####..####']);
    tap(game, 'drop');
    expect(game.falling).toBeUndefined();
    taps(game, 'hold', 'turn');
    wait(game, 100);
    expect(game.falling.piece).toMatchObject({ shape: 'T', turn: 1 });
  });

  it('soft-drops at its own rate, or at once', () => {
    const game = gameWith(tetromino, squares(1));
    input(game, 'soft', 1);
    wait(game, 90);
    expect(game.falling.piece.y).toBe(4);
    input(game, 'softRate', 0);
    wait(game, 1);
    expect([game.falling.piece.y, game.piecesPlaced]).toEqual([18, 0]);
  });
});

describe('Domino Marathon', () => {
  const pointsFor = (pile) => {
    const game = gameWith(marathon, [{ shape: 'domino', colour: 1, x: 6 }], pile);
    const awards = awardsOf(game);
    tap(game, 'drop');
    return [awards[0].points, game.rubbleAt - marathon.rubble[0]];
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
    const game = gameWith({ ...marathon, gravity: [600_000] }, [{ shape: 'square' }]);
    const [{ x, width }] = game.deal.gaps;
    wait(game, marathon.rubble[0]);
    expect(pileOf(game)).toEqual([]);
    tap(game, 'drop');
    expect(pileOf(game)).toEqual([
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
    const [sprint, attack] = ['sprint', 'attack'].map((goal) =>
      playOut(MODES[`${pieces}-${goal}`], PLAYERS.good, 1),
    );
    expect([sprint.phase, Math.floor(sprint.rows / 4), attack.phase, attack.time]).toEqual([
      'finished',
      10,
      'finished',
      120_000,
    ]);
    const slower = { ...sprint, time: sprint.time + 1 };
    const unfinished = { ...sprint, phase: 'lost', time: 5 };
    expect([sprint, slower, unfinished].reduce(withGame, NO_RECORDS).time).toBe(sprint.time);
  },
);

describe('any game', () => {
  const keys = fc.array(fc.tuple(fc.nat(400), fc.constantFrom(...ACTIONS), fc.nat(1)), {
    minLength: 50,
    maxLength: 300,
  });
  const narrow = Object.values(MODES).map((rules) => ({
    ...rules,
    width: 4,
    rubble: rules.rubble && [2000],
  }));
  const anyRules = fc.constantFrom(...Object.values(MODES), ...narrow);

  function mash(rules, seed, presses, watch = () => {}) {
    const game = newGame(rules, newDeal(Random.seeded(seed)));
    watch(game);
    for (const [delay, action, value] of presses) {
      wait(game, delay);
      input(game, action, value);
      watch(game);
    }
    return game;
  }

  it('loses no cell and makes none, and no piece overlaps the pile', () => {
    let cleared = 0;
    fc.assert(
      fc.property(anyRules, fc.nat(), keys, (rules, seed, presses) => {
        let expected, rubble;
        const game = mash(rules, seed, presses, (now) => {
          // A dig begins with rubble.
          rubble ??= now.rubbleRows;
          expected ??= now.deal.gaps
            .slice(0, rubble)
            .reduce((sum, gap) => sum + rules.width - gap.width, 0);
          now.onEvent ??= (event) => {
            if (event.kind === 'land')
              expected += cellsOf(event.piece).length - event.rows.length * rules.width;
            if (event.kind === 'rubble') expected += rules.width - now.deal.gaps[rubble++].width;
          };
          expect([
            now.well.cells.filter(Boolean).length,
            !now.falling || now.well.fits(now.falling.piece),
          ]).toEqual([expected, true]);
        });
        cleared += game.rows;
      }),
    );
    expect(cleared).toBeGreaterThan(20);
  });

  it('replays from its file to the same state at any frame rate', () => {
    fc.assert(
      fc.property(
        anyRules,
        fc.nat(),
        keys,
        fc.constantFrom(30, 60, 144),
        (rules, seed, presses, rate) => {
          const live = mash(rules, seed, presses);
          const recording = recordingFormat.decode(recordingFormat.encode(live));
          let game = seek(recording, live.time / 2);
          for (let frame = 0; frame * 1000 < (live.time + 100) * rate; frame++)
            game = seek(recording, (frame * 1000) / rate, game);
          expect(stateOf(game)).toBe(stateOf(live));
        },
      ),
    );
  });
});
