import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { newGame } from '../../../../engine/play';
import { refusalOf } from '../../../../testing/refusal';
import { inLanguage } from '../../../../testing/texts';
import { rowsOf } from '../board/board';
import { readBoard } from '../files/board-file';
import { boardFromRows, boardRows } from '../files/board-text';
import { parseCommand, parseMoves } from './commands';
import { resultText, symbolAt } from './display';
import { classicFormat } from './formats';
import { classicRules, withStep } from './rules';
import { classicBoard, parseDensity } from './setup';

const ROWS = ['*...', '....', '...*'];

const type = (game, line) => withStep(game, parseMoves(game.state.board, line));
const after = (...lines) => lines.reduce(type, newGame(classicRules, boardFromRows(ROWS)));
const shown = ({ state: field }) => rowsOf(field.board, (cell) => symbolAt(field, cell));

describe('1. the board', () => {
  it('holds the density’s fraction of mines, with at least one mine and one safe cell', () => {
    const mines = (width, height, density) =>
      classicBoard({ width, height }, density, Random.seeded(1)).mineCount;
    expect([mines(8, 8, 15), mines(5, 5, 10), mines(26, 26, 0), mines(3, 2, 100)]).toEqual([
      10, 3, 1, 5,
    ]);
  });

  it('is dealt anew each game, and any cell can be a mine', () => {
    const random = Random.seeded(1);
    const places = Array.from({ length: 200 }, () =>
      classicBoard({ width: 3, height: 3 }, 10, random).mines.indexOf(1),
    );
    expect(new Set(places).size).toBe(9);
  });

  it('refuses sizes and densities out of range', () => {
    expect(refusalOf(() => classicBoard({ width: 27, height: 5 }, 10))).toMatch(/Width.*1 to 26/);
    expect(refusalOf(() => classicBoard({ width: 1, height: 1 }, 10))).toMatch(/two cells/);
    expect(refusalOf(() => parseDensity('101'))).toMatch(/0 to 100/);
    expect(['15', '15 %', '%15', '12,5'].map(parseDensity)).toEqual([15, 15, 15, 12.5]);
  });
});

describe('2. cells', () => {
  it('show ?, then ! or their number or a blank', () => {
    expect(shown(after())).toEqual(['????', '????', '????']);
    expect(shown(after('A1!', 'D1'))).toEqual(['!1  ', '?111', '????']);
    expect(shown(after('A1!', 'A1!'))).toEqual(shown(after()));
  });
});

describe('3. lines', () => {
  it('count as one step, whatever their case and spaces', () => {
    const game = after(' a 1 !,d1, c1 ,');
    expect([game.state.steps, shown(game)]).toEqual([1, shown(after('A1!', 'D1'))]);
  });

  it.each([
    ['D1, K4', 'K4: the columns are A to D'],
    ['b9!', 'B9!: the rows are 1 to 3'],
    ['A0', 'A0: the rows are 1 to 3'],
    ['D1, 4C', /^4C: not a command/],
    ['A1, C3!!', /^C3!!: not a command/],
    ['B1!, B1', /^B1: the cell is flagged/],
    ['A2!', 'A2!: the cell is already open'],
    ['A2', 'A2: the cell is already open'],
  ])('refuse %s whole', (line, message) => {
    const game = after('A2');
    expect(refusalOf(() => type(game, line))).toMatch(message);
    expect(game).toEqual(after('A2'));
  });

  it('read every Turkish i as column I', () => {
    expect(parseMoves({ width: 9, height: 9 }, 'i1,I1,ı1,İ1').map(({ cell }) => cell)).toEqual([
      8, 8, 8, 8,
    ]);
  });
});

describe('4. the flood', () => {
  it('leaves flagged cells alone, and does not pass through them', () => {
    const game = ['C1!', 'A1'].reduce(type, newGame(classicRules, boardFromRows(['......*'])));
    expect(shown(game)).toEqual(['  !????']);
  });
});

describe('5. the end', () => {
  it('shows everything after a mine, and skips the rest of the line', () => {
    const game = after('D3!', 'A1, D1');
    expect(shown(game)).toEqual(['b1  ', '1111', '  1b']);
    expect(game.state.marks[3]).toBe(0);
    expect(inLanguage(resultText(game.state))).toBe('A1 was a mine. You lost.');
  });

  it('gives the steps of a win', () => {
    expect(inLanguage(resultText(after('D1', 'A3').state))).toBe('You won in 2 steps.');
    expect(inLanguage(resultText(after('D1, A3').state))).toBe('You won in 1 step.');
  });
});

describe('6. saves', () => {
  it('are asked for by any of their words, alone on a line', () => {
    expect(['ELMENT My game', ' save My game'].map(parseCommand)).toEqual(
      Array(2).fill({ kind: 'save', name: 'My game' }),
    );
    expect(['betölt a', 'BETÖLT a', 'betolt a', 'load a'].map(parseCommand)).toEqual(
      Array(4).fill({ kind: 'load', name: 'a' }),
    );
    expect(refusalOf(() => parseCommand('A1, elment a'))).toMatch(/stands alone/);
    expect(refusalOf(() => parseCommand('elment'))).toMatch(/add a name/);
  });

  it('hold the mines, opened cells, flags and steps', () => {
    const game = after('A1!', 'D1');
    expect(classicFormat.decode(classicFormat.encode(game))).toEqual(game);
    expect(
      refusalOf(() => classicFormat.decode(classicFormat.encode(game).replace('!ooo', '!oo'))),
    ).toMatch(/damaged/);
  });
});

describe('board files', () => {
  it('read back as written', () => {
    const side = fc.integer({ min: 2, max: 26 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const board = classicBoard({ width, height }, 20, Random.seeded(seed));
        expect(readBoard(boardRows(board).join('\n'), 26).board).toEqual(board);
      }),
    );
  });

  it('may have a title, a size line and separators', () => {
    expect(boardRows(readBoard('My board\n3 4\n\n * . . .\n.;.;.;.\n…*\n', 26).board)).toEqual(
      ROWS,
    );
  });

  it('are refused by line and column', () => {
    expect(refusalOf(() => readBoard('*...\n..o.', 26))).toMatch(/^Line 2, column 3/);
    expect(refusalOf(() => readBoard('*...\n...\n....', 26))).toBe(
      'Line 2 has 3 cells where the others have 4.',
    );
    expect(refusalOf(() => readBoard('*'.padEnd(27, '.'), 26))).toMatch(/27×1/);
  });
});
