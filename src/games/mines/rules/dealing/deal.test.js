import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../../../core/bytes';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { clears } from '../../../../testing/mines';
import { refusalOf } from '../../../../testing/refusal';
import { makeBoard } from '../board/board';
import { readBoard, writeBoard } from '../files/board-file';
import { boardFromRows } from '../files/board-text';
import { readMbf, writeMbf } from '../files/mbf';
import { LEVELS } from '../modern/levels';
import { deal } from './deal';
import { startOn } from './start';

const PAIRS = { pairs: true, count: true };
const LOGIC = { ...PAIRS, logic: true };

function forBoards(setup, numRuns, check) {
  fc.assert(
    fc.property(fc.nat(), fc.nat(setup.width * setup.height - 1), (seed, first) => {
      const board = deal({ ...setup, noGuess: true }, first, Random.seeded(seed));
      expect(board).toEqual(makeBoard(setup, board.mines));
      expect([board.mineCount, board.mines[first], board.counts[first]]).toEqual([
        setup.mines,
        0,
        0,
      ]);
      check((may) => clears(board, first, may));
    }),
    { numRuns, seed: 1 },
  );
}

describe('the dealer', () => {
  it.each([
    ...Object.values(LEVELS),
    { width: 26, height: 26, mines: 200 },
    { width: 9, height: 9, mines: 35 },
    { width: 2, height: 12, mines: 4 },
  ])('deals $width×$height/$mines boards that a simple solver clears', (size) =>
    forBoards(size, 30, (isClearedBy) => expect(isClearedBy(PAIRS)).toBe(true)),
  );

  it('is checked by a solver that does fail on random boards', () => {
    const random = Random.seeded(1);
    const cleared = range(20).filter(() =>
      clears(deal({ ...LEVELS.beginner, mines: 22, noGuess: false }, 40, random), 40, LOGIC),
    );
    expect(cleared.length).toBeLessThan(12);
  });

  it('keeps the first cell safe where there is no room for an opening', () => {
    expect(
      deal({ width: 3, height: 3, mines: 7, noGuess: false }, 4, Random.seeded(1)).mines[4],
    ).toBe(0);
  });

  it('refuses rather than deal a board that needs a guess', () => {
    expect(
      refusalOf(() => deal({ width: 2, height: 2, mines: 1, noGuess: true }, 0, Random.seeded(1))),
    ).toMatch(/too many mines/);
  });

  it.each([
    [9, 9, 10, true, -206320669],
    [9, 9, 10, false, 1303112129],
    [30, 16, 99, true, 1027364613],
    [30, 16, 99, false, 354936323],
    [9, 9, 35, true, 277154379],
    [9, 9, 35, false, -538686605],
  ])(
    'gives a seed the boards of earlier releases: %i×%i/%i, no-guess %s',
    (width, height, mines, noGuess, hash) => {
      const random = Random.seeded(1);
      const boards = range(50).map((first) =>
        deal({ width, height, mines, noGuess }, first, random).mines.join(''),
      );
      expect(hashOf(boards.join())).toBe(hash);
    },
  );
});

describe.each(Object.entries(LEVELS))('a graded %s board', (_, size) => {
  it('is easy by single numbers, without the count', () =>
    forBoards({ ...size, logic: 'easy' }, 25, (isClearedBy) => expect(isClearedBy({})).toBe(true)));

  it('is medium by pairs, and not by single numbers even with the count', () =>
    forBoards({ ...size, logic: 'medium' }, 25, (isClearedBy) =>
      expect([isClearedBy({ pairs: true }), isClearedBy({ count: true })]).toEqual([true, false]),
    ));

  it('is hard by logic, and not by pairs', () =>
    forBoards({ ...size, logic: 'hard' }, 8, (isClearedBy) =>
      expect([isClearedBy(LOGIC), isClearedBy(PAIRS)]).toEqual([true, false]),
    ));
});

it.each(['medium', 'hard'])('refuses a %s board where the size leaves no room for one', (logic) => {
  const setup = { width: 3, height: 3, mines: 5, noGuess: true, logic };
  expect(refusalOf(() => deal(setup, 0, Random.seeded(1)))).toMatch(/logic of this grade/);
});

describe('a no-guess board in a file', () => {
  const boards = range(40).map((seed) => {
    const first = (37 * seed) % 256;
    return {
      first,
      board: deal({ ...LEVELS.intermediate, noGuess: true }, first, Random.seeded(seed)),
    };
  });

  it('keeps its start as text', () => {
    for (const { board, first } of boards)
      expect(readBoard(writeBoard(board, first), 100)).toEqual({ board, start: first });
  });

  it('gets a start that needs no guess as MBF', () => {
    for (const { board } of boards) {
      const { cell, needsNoGuess } = startOn(readMbf(writeMbf(board), 100));
      expect([needsNoGuess, clears(board, cell, LOGIC)]).toEqual([true, true]);
    }
  });

  it('is told from one that has no such start', () => {
    const board = boardFromRows(['*.', '..', '..', '..', '..', '..', '.*']);
    expect(startOn(board)).toEqual({ cell: 4, needsNoGuess: false });
  });
});
