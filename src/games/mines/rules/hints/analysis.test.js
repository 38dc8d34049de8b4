import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layoutsOf, smallField } from '../../../../testing/mines';
import { inLanguage } from '../../../../testing/texts';
import { cellsMarked, OPEN } from '../board/field';
import { fieldShowing, positionFromRows, positionOf, withSymbol } from '../board/position';
import { parseMoves } from '../classic/commands';
import { boardFromRows } from '../files/board-text';
import { clashText } from '../solver/clash';
import { analyse } from './analysis';
import { needlessGuessesIn } from './review';

it('finds the safe cells and the mine, and trusts no flag', () => {
  expect(analyse(positionFromRows(['111', 'FHH'], 1))).toMatchObject({
    safe: [3, 5],
    mines: [4],
    guess: undefined,
  });
});

it.each([
  [['14', 'HH'], 2, 'Impossible: the 4 at B1 has too few closed neighbours.'],
  [['02111', 'HHHHH'], 2, 'Impossible: the numbers at A1 and B1 cannot all be right.'],
  [
    ['2HHH2', 'HHHHH'],
    3,
    'Impossible: the numbers at A1 and E1 cannot be met with 3 mines in all. The nearest count that fits is 4.',
  ],
  [['1H', '11'], 3, 'Impossible with 3 mines. The nearest count that fits is 1.'],
])('names what clashes in %j', (rows, mines, text) => {
  const position = positionFromRows(rows, mines);
  expect(inLanguage(clashText(position, analyse(position).clash))).toBe(text);
});

it('calls a position impossible just when it is, and blames no number that it could spare', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(smallField(12), fc.nat(), fc.nat(4), (real, at, clue) => {
      const open = cellsMarked(real, OPEN);
      const position = withSymbol(positionOf(real), open[at % open.length], String(clue));
      const field = fieldShowing(position);
      const { clash } = analyse(position);
      expect(clash !== undefined).toBe(layoutsOf(field).length === 0);
      if (!clash) return;
      const { numbers, nearestCount } = clash;
      const total = nearestCount === undefined ? null : position.mineCount;
      kinds.add(total === null);
      expect(layoutsOf(field, numbers, total)).toEqual([]);
      for (const dropped of numbers)
        expect(
          layoutsOf(
            field,
            numbers.filter((cell) => cell !== dropped),
            total,
          ),
        ).not.toEqual([]);
      if (total !== null) expect(layoutsOf(field, undefined, nearestCount)).not.toEqual([]);
    }),
    { numRuns: 300, seed: 1 },
  );
  expect(kinds.size).toBe(2);
});

it('reviews a lucky guess and a fatal one, but neither a forced guess nor a proved move', () => {
  const board = boardFromRows(['.....*', '*..*..', '......']);
  const reviewed = (line) =>
    needlessGuessesIn({ board, moves: parseMoves(board, line) }).map(
      ({ movesBefore, cell, lesson }) => [movesBefore, cell, lesson],
    );
  expect(reviewed('A3, B3, C2, C3')).toEqual([]);
  expect(reviewed('A3, B3, F3')).toEqual([[2, 17, 'corners']]);
  expect(reviewed('A3, B3, C3, F1').map(([movesBefore, cell]) => [movesBefore, cell])).toEqual([
    [3, 5],
  ]);
});
