import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layoutsOf, smallField } from '../../../../testing/mines';
import { cellName, neighbourTable } from '../board/board';
import { cellsMarked, OPEN } from '../board/field';
import { positionFromRows } from '../board/position';
import { viewOf } from '../board/view';
import { isUncertain, oddsOf } from '../solver/odds';
import { GuessContext } from './context';
import { bestGuess } from './guess';
import { lookaheadOf } from './lookahead';

/** The chance of winning after each first cell. It tries every order of moves, and only caches the results. */
function winsByFirstCell(field) {
  const all = layoutsOf(field);
  const cells = [...field.marks.keys()].filter((cell) => !cellsMarked(field, OPEN).includes(cell));
  const known = new Map();
  function winsBy(cell, layouts, left) {
    const parts = {};
    for (const index of layouts.filter((each) => !all[each](cell)))
      (parts[neighbourTable(field.board)[cell].filter(all[index]).length] ??= []).push(index);
    const rest = left.filter((other) => other !== cell);
    return Object.values(parts).reduce((sum, part) => {
      const key = `${part} ${rest}`;
      if (!known.has(key))
        known.set(
          key,
          part.length === 1 ? 1 : Math.max(...rest.map((next) => winsBy(next, part, rest))),
        );
      return sum + known.get(key);
    }, 0);
  }
  return new Map(cells.map((cell) => [cell, winsBy(cell, [...all.keys()], cells) / all.length]));
}

it('wins as many layouts of an endgame as any order of moves can', () => {
  const seen = new Set();
  const needsGuess = (field) => {
    const { chances } = oddsOf(viewOf(field));
    return (
      chances.every((chance, cell) => chance > 0 || field.marks[cell] === OPEN) &&
      chances.some(isUncertain)
    );
  };
  fc.assert(
    fc.property(smallField(10).filter(needsGuess), (field) => {
      const { cell, why, winChance } = bestGuess(viewOf(field), oddsOf(viewOf(field)));
      const wins = winsByFirstCell(field);
      const best = Math.max(...wins.values());
      seen.add(why);
      expect([wins.get(cell), winChance ?? best]).toEqual([best, best]);
    }),
    { numRuns: 300, seed: 1 },
  );
  expect([...seen].sort()).toEqual(['endgame', 'forced']);
});

it('takes a forced 50/50 at once, though there are safer cells', () => {
  // A1 and B1 hold one mine, and C1 and C2 are mines, so nothing will ever tell them apart.
  const position = positionFromRows(
    ['HHFHHHHHH', '13FHHHHHH', '013FHHHHH', '002HHHHHH', '001HHHHHH'],
    9,
  );
  const odds = oddsOf(position);
  const { cell, why } = bestGuess(position, odds);
  expect(Math.min(...odds.chances.filter(isUncertain))).toBeLessThan(0.2);
  expect([cellName(position, cell), why]).toEqual([expect.stringMatching(/^[AB]1$/), 'forced']);
});

it('sees nothing in a cell that can show only one number', () => {
  const position = positionFromRows(['1HHHH', 'HHHHH', 'HHHHH', 'HHHHH'], 4);
  const walled = positionFromRows(['HHF2', '13F2', '0111'], 3);
  const lookahead = (at, cell) =>
    lookaheadOf(new GuessContext(at, oddsOf(at)), cell, 0, { work: 1e6 });
  expect([lookahead(walled, 0), lookahead(position, 19) > 0.5]).toEqual([0, true]);
});
