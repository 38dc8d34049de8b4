import { expect, it } from 'vitest';
import { MODES } from '../solo/modes';
import { playfieldWith, tap } from '../testing/playfields';
import { cellsOf } from './pieces';

// The published Super Rotation System tables, in their usual notation: x to the right and y upwards.
const JLSTZ = `
  0->R ( 0, 0) (-1, 0) (-1,+1) ( 0,-2) (-1,-2)
  R->0 ( 0, 0) (+1, 0) (+1,-1) ( 0,+2) (+1,+2)
  R->2 ( 0, 0) (+1, 0) (+1,-1) ( 0,+2) (+1,+2)
  2->R ( 0, 0) (-1, 0) (-1,+1) ( 0,-2) (-1,-2)
  2->L ( 0, 0) (+1, 0) (+1,+1) ( 0,-2) (+1,-2)
  L->2 ( 0, 0) (-1, 0) (-1,-1) ( 0,+2) (-1,+2)
  L->0 ( 0, 0) (-1, 0) (-1,-1) ( 0,+2) (-1,+2)
  0->L ( 0, 0) (+1, 0) (+1,+1) ( 0,-2) (+1,-2)`;
const I = `
  0->R ( 0, 0) (-2, 0) (+1, 0) (-2,-1) (+1,+2)
  R->0 ( 0, 0) (+2, 0) (-1, 0) (+2,+1) (-1,-2)
  R->2 ( 0, 0) (-1, 0) (+2, 0) (-1,+2) (+2,-1)
  2->R ( 0, 0) (+1, 0) (-2, 0) (+1,-2) (-2,+1)
  2->L ( 0, 0) (+2, 0) (-1, 0) (+2,+1) (-1,-2)
  L->2 ( 0, 0) (-2, 0) (+1, 0) (-2,-1) (+1,+2)
  L->0 ( 0, 0) (+1, 0) (-2, 0) (+1,-2) (-2,+1)
  0->L ( 0, 0) (-1, 0) (+2, 0) (-1,+2) (+2,-1)`;

const turns = [...'JLSTZI'].flatMap((shape) =>
  (shape === 'I' ? I : JLSTZ)
    .trim()
    .split(/\n */)
    .map((line) => [shape, line]),
);

it.each(turns)('%s tries %s in that order', (shape, line) => {
  const from = '0R2L'.indexOf(line[0]);
  const to = '0R2L'.indexOf(line[3]);
  const published = [...line.matchAll(/\((..),(..)\)/g)].map(([, right, up]) => [
    4 + Number(right),
    8 - Number(up),
  ]);
  const taken = published.map((_, refused) => {
    const field = playfieldWith(MODES.tetromino, [{ shape, turn: from, x: 4, y: 8 }]);
    let tries = 0;
    field.well.fits = () => tries++ >= refused;
    tap(field, (to - from + 4) % 4 === 1 ? 'turn' : 'turnBack');
    expect(field.falling.piece.turn).toBe(to);
    return [field.falling.piece.x, field.falling.piece.y];
  });
  expect(taken).toEqual(published);
});

it('turns pieces about the middle of their box', () => {
  const drawn = (shape) =>
    [0, 1, 2, 3].map((turn) =>
      cellsOf({ shape, turn, x: 0, y: 0 })
        .map(({ x, y }) => `${x}${y}`)
        .sort()
        .join(' '),
    );
  expect(drawn('I')).toEqual(['01 11 21 31', '20 21 22 23', '02 12 22 32', '10 11 12 13']);
  expect(drawn('J')).toEqual(['00 01 11 21', '10 11 12 20', '01 11 21 22', '02 10 11 12']);
});

it('kicks a T into a triple slot', () => {
  const field = playfieldWith(
    MODES.tetromino,
    [{ shape: 'T', x: 1, y: 15 }],
    ['##........', '#.........', '#.########', '#..#######', '#.########'],
  );
  tap(field, 'turn');
  tap(field, 'drop');
  expect([field.rows, field.score]).toEqual([3, 1600]);
});
