import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { LANGUAGES } from '../../../../locales/languages';
import { after, layoutsOf, open, smallField } from '../../../../testing/mines';
import { inLanguage } from '../../../../testing/texts';
import { makeBoard, scatterMines } from '../board/board';
import { cellsMarked, fieldOf, FLAGGED, HIDDEN, play } from '../board/field';
import { viewOf } from '../board/view';
import { deal } from '../dealing/deal';
import { hintOn, safeInstead } from '../hints/field-hints';
import { stepsOf } from '../hints/hint-steps';
import { LEVELS } from '../modern/levels';
import { SAFE } from './knowledge';
import { oddsOf } from './odds';

const said = (field, namesCells = true) =>
  stepsOf(viewOf(field), hintOn(field), namesCells).map(({ text }) => inLanguage(text));

/** Every closed cell that a step takes as known has a flag, or an earlier step that settles it. */
function expectNoGap(field, hint) {
  const known = cellsMarked(field, FLAGGED);
  for (const { mines, knownSafe, cells } of [...hint.premises, hint]) {
    expect([...mines, ...knownSafe].filter((cell) => !known.includes(cell))).toEqual([]);
    known.push(...cells);
  }
}

describe('against brute force', () => {
  it('the probabilities and the number of layouts agree', () => {
    fc.assert(
      fc.property(smallField(), (field) => {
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

  it('each step of a hint follows from what it shows, and a hint guesses only when it must', () => {
    const reasons = new Set();
    fc.assert(
      fc.property(smallField(), (start) => {
        for (let field = start; field.phase === 'playing';) {
          const hint = hintOn(field);
          const all = layoutsOf(field);
          const isSafe = (cell) => all.every((hasMine) => !hasMine(cell));
          reasons.add(hint.reason);
          const inAllLanguages = (namesCells) =>
            stepsOf(viewOf(field), hint, namesCells)
              .flatMap(({ text }) => LANGUAGES.map((language) => inLanguage(text, language)))
              .join();
          expect(inAllLanguages(true)).not.toMatch(/undefined|NaN/);
          expect(inAllLanguages(false)).not.toMatch(/undefined|NaN|\b[A-Z]\d/);
          expect(hint.wrongFlag ?? false).toBe(cellsMarked(field, FLAGGED).some(isSafe));
          if (hint.reason === 'guess')
            return void expect(cellsMarked(field, HIDDEN).filter(isSafe)).toEqual([]);
          expectNoGap(field, hint);
          for (const { reason, numbers, mines, knownSafe, cells, verdict } of [
            ...hint.premises,
            hint,
          ]) {
            expect(mines.every((cell) => all.every((hasMine) => hasMine(cell)))).toBe(true);
            const shown =
              reason === 'count'
                ? all
                : layoutsOf(field, numbers, null).filter(
                    (hasMine) => mines.every(hasMine) && !knownSafe.some(hasMine),
                  );
            expect(
              shown.every((hasMine) => cells.every((cell) => hasMine(cell) !== (verdict === SAFE))),
            ).toBe(true);
          }
          const kind = hint.verdict === SAFE && !hint.wrongFlag ? 'open' : 'flag';
          field = hint.cells.reduce((next, cell) => play(next, { kind, cell }), field);
        }
      }),
      { numRuns: 120, seed: 1 },
    );
    expect([...reasons].sort()).toEqual(['chain', 'count', 'guess', 'pair', 'single']);
  });
});

it('gives the reason for every mine that a hint leans on, all through an Expert game', () => {
  const board = deal({ ...LEVELS.expert, noGuess: true, logic: 'hard' }, 0, Random.seeded(1));
  let field = open(fieldOf(board), 0);
  let leaning = 0;
  while (field.phase === 'playing') {
    const hint = hintOn(field);
    expectNoGap(field, hint);
    leaning += Number(hint.premises.length > 0);
    const kind = hint.verdict === SAFE ? 'open' : 'flag';
    field = hint.cells.reduce((next, cell) => play(next, { kind, cell }), field);
  }
  expect([field.phase, leaning > 50]).toEqual(['won', true]);
});

describe('hints in words', () => {
  it('prove a mine before they lean on it', () => {
    expect(said(after(['.*...*.'], 'A1, C1'))).toEqual([
      'The 1 at A1 needs 1 more mine and has only 1 cell left, so B1 is a mine.',
      'The 1 at C1 already touches the mine at B1, so D1 is safe.',
    ]);
    expect(said(after(['.*...*.'], 'A1, C1, B1!'))).toHaveLength(1);
  });

  it('point out a wrong flag first', () => {
    expect(said(after(['.*...*.'], 'A1, C1, D1!'))[0]).toBe('The flag at D1 is wrong.');
  });

  it('explain a pair in three steps, without coordinates', () => {
    expect(said(after(['*..*.', '.....'], 'A2, B2, C2, D2, E2'), false)).toEqual([
      'The circled 1 needs 1 more mine in the closed cells around it.',
      'All of those cells touch the boxed 1 too.',
      'That gives the boxed 1 the one mine it needs, so the ticked cell is safe.',
    ]);
  });

  it('admit a guess', () => {
    expect(said(after(['*.', '..'], 'A2, B2'))[0]).toMatch(
      /^Nothing is certain\. The best guess is [AB]1, which is 50% safe\./,
    );
  });

  it('find what was safe after a loss', () => {
    expect(safeInstead(after(['.*...*.'], 'A1, C1'), 5)).toEqual({ cell: 3, proven: true });
  });
});

it('says that its figures are estimates past the work limit, and still has a hint', () => {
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
  expect(hintOn(fieldOf(board, marks)).cells).not.toEqual([]);
});
