import { expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { newDeal, pieceAt } from './pieces/deal';
import { advance, tap } from './play/game';
import { CLASSIC_SETUP, classicRules } from './modes';
import { cellsOf } from './pieces/pieces';
import { gameWith, pileOf } from './testing';
import { textCell } from './text-screen';

const rules = classicRules(CLASSIC_SETUP);
const cells = (game) =>
  cellsOf(game.falling.piece)
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');
const rowAt = (game, time) => (advance(game, time), game.falling.piece.y);

it('1. has a well of 7 by 10 and delays of 500 and 50 ms, all of them settings', () => {
  expect(rules).toMatchObject({ width: 7, height: 10, gravity: [500], fastDelay: 50 });
  const game = gameWith(classicRules({ width: 4, height: 5, normalDelay: 120, fastDelay: 7 }));
  expect([game.well.cells.length, rowAt(game, 119), rowAt(game, 120)]).toEqual([20, 0, 1]);
});

it('2. deals 1×2 and 2×2 pieces in the top row, in every column, colour and orientation', () => {
  const deal = newDeal(Random.seeded(2));
  const pieces = Array.from({ length: 2000 }, (_, index) => pieceAt(deal, rules, index));
  const { well } = gameWith(rules);
  expect(pieces.every((piece) => piece.y === 0 && well.fits(piece))).toBe(true);
  expect(new Set(pieces.map(({ colour }) => colour)).size).toBe(6);
  expect(
    new Set(
      pieces.map((piece) =>
        cellsOf(piece)
          .map(({ x, y }) => `${x},${y}`)
          .sort()
          .join(),
      ),
    ).size,
  ).toBe(6 + 7 + 6);
});

it('3. moves a piece only where nothing is in the way', () => {
  const game = gameWith(rules, [{ shape: 'square', x: 1 }], Array(10).fill('...#...'));
  ['right', 'left', 'left'].forEach((action) => tap(game, action));
  expect(cells(game)).toBe('0,0 0,1 1,0 1,1');
});

it('3. turns about the top-left corner, and refuses a turn that does not fit', () => {
  const game = gameWith(rules, [{ shape: 'domino', x: 5 }]);
  const turned = () => (tap(game, 'turn'), cells(game));
  expect([turned(), turned(), turned()]).toEqual(['5,0 5,1', '5,0 6,0', '5,0 5,1']);
  tap(game, 'right');
  expect(turned()).toBe('6,0 6,1');
});

it('3. falls fast for one piece, from mid-delay, and still takes keys', () => {
  const game = gameWith(rules, [{ shape: 'square' }, { shape: 'square' }]);
  advance(game, 200);
  tap(game, 'fast');
  expect([rowAt(game, 201), rowAt(game, 251)]).toEqual([1, 2]);
  tap(game, 'right');
  expect(game.falling.piece.x).toBe(1);
  expect([rowAt(game, 600), rowAt(game, 601), rowAt(game, 1100), rowAt(game, 1101)]).toEqual([
    8, 0, 0, 1,
  ]);
});

it('4. stops on the pile, removes every full row and drops those above', () => {
  const game = gameWith(
    rules,
    [{ shape: 'square', x: 5 }],
    ['#......', '#####..', '#####..', '.######'],
  );
  advance(game, 4000);
  expect([pileOf(game), game.rows]).toEqual([['#......', '.######'], 2]);
});

it('5. is lost when a new piece has no room', () => {
  const game = gameWith(rules, Array(6).fill({ shape: 'square' }));
  advance(game, 60_000);
  expect([game.phase, game.piecesPlaced]).toEqual(['lost', 5]);
});

it('6. draws a text cell as 2 rows of 3 block characters', () => {
  expect([textCell('piece'), textCell('outside')]).toEqual([
    ['███', '███'],
    ['▒▒▒', '▒▒▒'],
  ]);
});
