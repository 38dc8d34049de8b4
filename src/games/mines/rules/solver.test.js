import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../locales/languages';
import { Random } from '../../../core/random';
import { refusalOf } from '../../../testing/refusal';
import { hintOn, safeInstead } from './advice';
import { makeBoard, neighbourTable, scatterMines } from './board';
import { boardFromRows } from './board-text';
import { parseMoves } from './commands';
import { deal } from './deal';
import { fieldOf, FLAGGED, HIDDEN, OPEN, play } from './field';
import { LEVELS } from './game';
import { hintText } from './hint-text';
import { SAFE, viewOf } from './knowledge';
import { oddsOf } from './odds';
import { inLanguage } from '../../../testing/texts';

const cellsMarked = ({ marks }, mark) => [...marks.keys()].filter((cell) => marks[cell] === mark);
const open = (field, cell) => play(field, { kind: 'open', cell });
const after = (rows, line) =>
  parseMoves(boardFromRows(rows), line).reduce(play, fieldOf(boardFromRows(rows)));
const said = (field) => inLanguage(hintText(viewOf(field), hintOn(field)));

/** Every placing of the mines among the closed cells that agrees with the numbers. */
function layoutsOf(field, numbers = cellsMarked(field, OPEN), total = field.board.mineCount) {
  const { board } = field;
  const closed = [...field.marks.keys()].filter((cell) => field.marks[cell] !== OPEN);
  const bitsOf = (cells) =>
    cells.reduce(
      (bits, cell) => (closed.includes(cell) ? bits | (1 << closed.indexOf(cell)) : bits),
      0,
    );
  const sums = numbers.map((cell) => [bitsOf(neighbourTable(board)[cell]), board.counts[cell]]);
  if (total !== null) sums.push([bitsOf(closed), total]);
  const ones = (bits) => (bits === 0 ? 0 : 1 + ones(bits & (bits - 1)));
  const layouts = [];
  for (let bits = 0; bits < 1 << closed.length; bits++)
    if (sums.every(([mask, sum]) => ones(bits & mask) === sum)) layouts.push(bits);
  return layouts.map((bits) => (cell) => (bits & bitsOf([cell])) !== 0);
}

const position = fc
  .nat()
  .map((seed) => {
    const random = Random.seeded(seed);
    const size = random.pick([
      { width: 5, height: 4 },
      { width: 10, height: 2 },
      { width: 2, height: 9 },
      { width: 1, height: 18 },
      { width: 7, height: 3 },
    ]);
    const board = makeBoard(size, scatterMines(size, 2 + random.below(6), random));
    let field = fieldOf(board);
    while (cellsMarked(field, HIDDEN).length > 14)
      field = open(
        field,
        random.pick(cellsMarked(field, HIDDEN).filter((cell) => !board.mines[cell])),
      );
    return cellsMarked(field, HIDDEN)
      .filter(() => random.chance(0.15))
      .reduce((flagged, cell) => play(flagged, { kind: 'flag', cell }), field);
  })
  .filter(({ phase }) => phase === 'playing');

describe('against brute force', () => {
  it('the probabilities and the number of layouts agree', () => {
    fc.assert(
      fc.property(position, (field) => {
        const layouts = layoutsOf(field);
        const { chances, exact, logLayouts } = oddsOf(viewOf(field));
        expect([exact, Math.exp(logLayouts)]).toEqual([true, expect.closeTo(layouts.length, 6)]);
        chances.forEach((chance, cell) => {
          const truth = layouts.filter((hasMine) => hasMine(cell)).length / layouts.length;
          expect(chance).toEqual(truth % 1 === 0 ? truth : expect.closeTo(truth, 9));
        });
      }),
      { numRuns: 400 },
    );
  });

  it('a hint follows from the numbers that it shows, and guesses only when it must', () => {
    const reasons = new Set();
    fc.assert(
      fc.property(position, (start) => {
        for (let field = start; field.phase === 'playing';) {
          const hint = hintOn(field);
          const all = layoutsOf(field);
          const isSafe = (cell) => all.every((hasMine) => !hasMine(cell));
          reasons.add(hint.reason);
          LANGUAGES.forEach((language) =>
            expect(inLanguage(hintText(viewOf(field), hint), language)).not.toMatch(
              /undefined|NaN/,
            ),
          );
          expect(hint.wrongFlag ?? false).toBe(cellsMarked(field, FLAGGED).some(isSafe));
          if (hint.reason === 'guess')
            return void expect(cellsMarked(field, HIDDEN).filter(isSafe)).toEqual([]);
          expect(hint.mines.every((cell) => all.every((hasMine) => hasMine(cell)))).toBe(true);
          const shown =
            hint.reason === 'count'
              ? all
              : layoutsOf(field, hint.numbers, null).filter((hasMine) => hint.mines.every(hasMine));
          expect(
            shown.every((hasMine) =>
              hint.cells.every((cell) => hasMine(cell) !== (hint.verdict === SAFE)),
            ),
          ).toBe(true);
          const kind = hint.verdict === SAFE && !hint.wrongFlag ? 'open' : 'flag';
          field = hint.cells.reduce((next, cell) => play(next, { kind, cell }), field);
        }
      }),
      { numRuns: 200 },
    );
    expect([...reasons].sort()).toEqual(['chain', 'count', 'guess', 'pair', 'single']);
  });
});

describe('hints in words', () => {
  it('name the number, the mine and the safe cell', () => {
    expect(said(after(['.*...*.'], 'A1, C1'))).toBe(
      'The 1 at C1 already touches the mine at B1, so D1 is safe.',
    );
  });

  it('point out a wrong flag first', () => {
    expect(said(after(['.*...*.'], 'A1, C1, D1!'))).toMatch(
      /^The flag at D1 is wrong\. The 1 at C1/,
    );
  });

  it('explain a pair', () => {
    expect(said(after(['*..*.', '.....'], 'A2, B2, C2, D2, E2'))).toMatch(
      /must find its last mine in cells that the 1 at .2 touches too.*, so C1 is safe\.$/,
    );
  });

  it('admit a guess', () => {
    expect(said(after(['*.', '..'], 'A2, B2'))).toMatch(
      /^Nothing is certain\. The best guess is [AB]1, which is 50% safe\.$/,
    );
  });

  it('find what was safe after a loss', () => {
    expect(safeInstead(after(['.*...*.'], 'A1, C1'), 5)).toEqual({ cell: 3, proven: true });
  });
});

it('says that its figures are estimates past the work limit', () => {
  const size = { width: 60, height: 60 };
  const board = makeBoard(size, scatterMines(size, 1200, Random.seeded(1)));
  const marks = board.mines.map((mine, cell) =>
    Number(!mine && cell % 2 === 0 && Math.floor(cell / 60) % 2 === 0),
  );
  const { chances, exact } = oddsOf(viewOf(fieldOf(board, marks)));
  expect(exact).toBe(false);
  expect(chances.reduce((sum, chance) => sum + chance) / 1200).toBeCloseTo(1, 1);
  expect(chances.every((chance, cell) => chance % 1 !== 0 || chance === board.mines[cell])).toBe(
    true,
  );
});

/** Written apart from the real solver, with plain sets. */
function simpleSolverClears(board, first) {
  let field = open(fieldOf(board), first);
  for (let before; field !== before && field.phase === 'playing';) {
    before = field;
    const hidden = cellsMarked(field, HIDDEN);
    const sums = cellsMarked(field, OPEN)
      .map((cell) => {
        const around = neighbourTable(board)[cell];
        return {
          cells: around.filter((other) => field.marks[other] === HIDDEN),
          mines:
            board.counts[cell] - around.filter((other) => field.marks[other] === FLAGGED).length,
        };
      })
      .filter(({ cells }) => cells.length > 0);
    const nothing = { cells: [], mines: 0 };
    const whole = { cells: hidden, mines: board.mineCount - cellsMarked(field, FLAGGED).length };
    const pairs = [...sums, whole].flatMap((a) => [
      [a, nothing],
      [nothing, a],
      ...sums
        .filter((b) => a !== whole && b.cells.some((cell) => a.cells.includes(cell)))
        .map((b) => [a, b]),
    ]);
    for (const [a, b] of pairs) {
      const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
      if (a.mines - b.mines !== onlyA.length) continue;
      for (const cell of onlyA)
        if (field.marks[cell] === HIDDEN) field = play(field, { kind: 'flag', cell });
      field = b.cells.filter((cell) => !a.cells.includes(cell)).reduce(open, field);
    }
  }
  return field.phase === 'won';
}

describe('the dealer', () => {
  it.each([
    ...Object.values(LEVELS),
    { width: 26, height: 26, mines: 200 },
    { width: 9, height: 9, mines: 35 },
    { width: 2, height: 12, mines: 4 },
  ])('deals $width×$height/$mines boards that a simple solver clears', (size) => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(size.width * size.height - 1), (seed, first) => {
        const board = deal({ ...size, noGuess: true }, first, Random.seeded(seed));
        expect(board).toEqual(makeBoard(size, board.mines));
        expect([
          board.mineCount,
          board.mines[first],
          board.counts[first],
          simpleSolverClears(board, first),
        ]).toEqual([size.mines, 0, 0, true]);
      }),
      { numRuns: 30 },
    );
  });

  it('is checked by a solver that does fail on random boards', () => {
    const random = Random.seeded(1);
    const cleared = Array.from({ length: 20 }, () =>
      simpleSolverClears(deal({ ...LEVELS.expert, noGuess: false }, 200, random), 200),
    );
    expect(cleared.filter(Boolean).length).toBeLessThan(8);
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
});
