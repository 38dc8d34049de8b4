import { expect, it } from 'vitest';
import { changesOf, testDemonstrations } from '../../../testing/demonstrations';
import { range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { ClassicMode } from '../modes/classic';
import { newDeal } from '../rules/pieces/deal';
import { cellsOf } from '../rules/pieces/pieces';
import { Well } from '../rules/pieces/well';
import { advance, applyInput, newPlayfield } from '../rules/play/simulation';
import { CLASSIC_SETUP, classicConfig } from '../rules/solo/classic';
import { sheet } from './sheet';

const rowsOf = (well) =>
  range(well.height).map((y) => Array.from(well.row(y), (colour) => colour || '.').join(''));

const look = ({ session: { state }, setup }) => ({
  well: rowsOf(state.well),
  piece: state.falling?.piece,
  placed: state.piecesPlaced,
  rows: state.rows,
  phase: state.phase,
  isText: setup.value.textSkin,
});

function work({ session, player }, device) {
  session.resume();
  device.pass(1500);
  player.tap('left');
  session.pause();
}

const timesOfFalls = (film) =>
  film.filter(({ piece }, at) => at > 0 && piece.y > film[at - 1].piece.y).map(({ time }) => time);

testDemonstrations(
  {
    game: 'tetris',
    Mode: ClassicMode,
    sheet,
    work,
    look,
    advance: ({ session }) => session.tick(),
  },
  {
    well(film) {
      expect(changesOf(film, ({ input, well }) => [input, well[0].length, well.length])).toEqual([
        ['WIDTH = 7, HEIGHT = 10', 7, 10],
        ['WIDTH = 12, HEIGHT = 8', 12, 8],
      ]);
      expect(film.at(-1).well.slice(-2)).toEqual(['....55......', '.11.55......']);
    },
    keys(film) {
      const moves = changesOf(film, ({ input = '', piece }) => [
        input.replaceAll(' ', ''),
        piece.x,
      ]);
      expect(moves).toEqual([
        ['', 3],
        ['→', 4],
        ['→→', 5],
        ['→→→', 5],
        ['→→→→', 5],
        ["KEY_LEFT='A'", 5],
        ['A', 4],
        ['AA', 3],
        ['AAA', 2],
      ]);
    },
    turn(film) {
      const corner = { x: 2, y: 0 };
      const lying = [corner, { x: 3, y: 0 }];
      const standing = [corner, { x: 2, y: 1 }];
      const cells = ({ piece }) => cellsOf(piece).sort((a, b) => a.x + a.y - b.x - b.y);
      expect(changesOf(film, cells)).toEqual([lying, standing, lying, standing, lying]);
    },
    drop(film) {
      const times = timesOfFalls(film);
      expect(times[1] - times[0]).toBe(1500);
      expect(times.at(-1) - times.at(-2)).toBeLessThanOrEqual(100);
      const inOneDelay = film.filter(({ piece, placed }) => placed === 0 && piece.y === 2);
      expect(changesOf(inOneDelay, ({ piece }) => piece.x)).toEqual([1, 2, 3, 4]);
    },
    rows(film, { rows }) {
      expect(changesOf(film, ({ well }) => well.slice(-3)).slice(-2)).toEqual([
        ['66.....', '11..44.', '113344.'],
        ['.......', '66.....', '11..445'],
      ]);
      expect(rows).toBe(1);
    },
    newPiece(film, { phase }) {
      const pieces = range(7).map((index) => film.find(({ placed }) => placed === index).piece);
      const kinds = (read, among = pieces) => new Set(among.map(read)).size;
      expect([phase, pieces.map(({ y }) => y)]).toEqual(['playing', Array(7).fill(0)]);
      expect(
        Math.min(
          kinds(({ x }) => x),
          kinds(({ colour }) => colour),
        ),
      ).toBeGreaterThan(2);
      expect(
        kinds(
          ({ turn }) => turn,
          pieces.filter(({ shape }) => shape === 'domino'),
        ),
      ).toBe(2);
    },
    end: (_, { phase, well }) => expect([phase, well[2]]).toEqual(['lost', '..44...']),
    escape(_, { input, hasQuit, piece }) {
      expect([input, hasQuit, piece.y]).toEqual(['Esc', true, 5]);
    },
    screen: (film, { placed }) =>
      expect([changesOf(film, ({ isText }) => isText), placed]).toEqual([[true], 3]),
    object(film, { listing }) {
      expect(listing.text.match(/(?<=^well\.)\w+/gm).join(' ')).toBe(
        'setUp newPiece fall fall newPiece fall fall fall',
      );
      expect(timesOfFalls(film)).toHaveLength(5);
    },
  },
);

it('has an example that the rules play just so', () => {
  const [falling, turned, landed] = sheet.example.listings.map(({ text }) =>
    text.replaceAll('|', '').split('\n'),
  );
  const deal = newDeal(Random.seeded(1));
  deal.pieces.push({ shape: 'domino', colour: 3, turn: 0, x: 5, y: 0 });
  const field = newPlayfield(classicConfig({ ...CLASSIC_SETUP, height: 4 }), deal);
  for (const y of [2, 3])
    field.well.row(y).set(Array.from(falling[y], (cell) => Number(cell) || 0));
  const picture = () => {
    const well = Well.copyOf(field.well);
    well.add(field.falling.piece);
    return rowsOf(well);
  };
  expect(picture()).toEqual(falling);
  for (const [action, value] of [
    ['turn', 1],
    ['right', 1],
    ['right', 0],
  ])
    applyInput(field, { action, value });
  expect(picture()).toEqual(turned);
  advance(field, 3 * CLASSIC_SETUP.normalDelay);
  expect(rowsOf(field.well)).toEqual(landed);
});
