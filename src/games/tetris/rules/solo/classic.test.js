import { expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { newDeal, pieceAt } from '../pieces/deal';
import { cellsOf } from '../pieces/pieces';
import { advance } from '../play/simulation';
import { pileOf, playfieldWith, tap } from '../testing/playfields';
import { CLASSIC_SETUP, classicConfig } from './classic';
import { textCell } from './text-screen';

const config = classicConfig(CLASSIC_SETUP);
const cells = (field) =>
  cellsOf(field.falling.piece)
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');
const rowAt = (field, time) => (advance(field, time), field.falling.piece.y);

it('1. has a well of 7 by 10 and delays of 500 and 50 ms, all of them settings', () => {
  expect(config).toMatchObject({ width: 7, height: 10, gravity: [500], fastDelay: 50 });
  const field = playfieldWith(
    classicConfig({ width: 4, height: 5, normalDelay: 120, fastDelay: 7 }),
  );
  expect([field.well.cells.length, rowAt(field, 119), rowAt(field, 120)]).toEqual([20, 0, 1]);
});

it('2. deals 1×2 and 2×2 pieces in the top row, in every column, colour and orientation', () => {
  const deal = newDeal(Random.seeded(2));
  const pieces = Array.from({ length: 2000 }, (_, index) => pieceAt(deal, config, index));
  const { well } = playfieldWith(config);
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
  const field = playfieldWith(config, [{ shape: 'square', x: 1 }], Array(10).fill('...#...'));
  ['right', 'left', 'left'].forEach((action) => tap(field, action));
  expect(cells(field)).toBe('0,0 0,1 1,0 1,1');
});

it('3. turns about the top-left corner, and refuses a turn that does not fit', () => {
  const field = playfieldWith(config, [{ shape: 'domino', x: 5 }]);
  const turned = () => (tap(field, 'turn'), cells(field));
  expect([turned(), turned(), turned()]).toEqual(['5,0 5,1', '5,0 6,0', '5,0 5,1']);
  tap(field, 'right');
  expect(turned()).toBe('6,0 6,1');
});

it('3. falls fast for one piece, from mid-delay, and still takes keys', () => {
  const field = playfieldWith(config, [{ shape: 'square' }, { shape: 'square' }]);
  advance(field, 200);
  tap(field, 'fast');
  expect([rowAt(field, 201), rowAt(field, 251)]).toEqual([1, 2]);
  tap(field, 'right');
  expect(field.falling.piece.x).toBe(1);
  expect([rowAt(field, 600), rowAt(field, 601), rowAt(field, 1100), rowAt(field, 1101)]).toEqual([
    8, 0, 0, 1,
  ]);
});

it('4. stops on the pile, removes every full row and drops those above', () => {
  const field = playfieldWith(
    config,
    [{ shape: 'square', x: 5 }],
    ['#......', '#####..', '#####..', '.######'],
  );
  advance(field, 4000);
  expect([pileOf(field), field.rows]).toEqual([['#......', '.######'], 2]);
});

it('5. is lost when a new piece has no room', () => {
  const field = playfieldWith(config, Array(6).fill({ shape: 'square' }));
  advance(field, 60_000);
  expect([field.phase, field.piecesPlaced]).toEqual(['lost', 5]);
});

it('6. draws a text cell as 2 rows of 3 block characters', () => {
  expect([textCell('piece'), textCell('outside')]).toEqual([
    ['███', '███'],
    ['▒▒▒', '▒▒▒'],
  ]);
});
