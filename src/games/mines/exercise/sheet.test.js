import { expect, it } from 'vitest';
import { changesOf, testDemonstrations } from '../../../testing/demonstrations';
import { Device } from '../../../testing/device';
import { inLanguage } from '../../../testing/texts';
import { logOf } from '../../../engine/move-log';
import { ClassicMode } from '../modes/classic';
import { rowsOf } from '../rules/board/board';
import { resultText, symbolAt } from '../rules/classic/display';
import { boardFromRows, boardRows } from '../rules/files/board-text';
import { sheet } from './sheet';

const look = ({ session: { state }, slots }) => ({
  rows: rowsOf(state.board, (cell) => symbolAt(state, cell)),
  mines: boardRows(state.board),
  steps: state.steps,
  result: inLanguage(resultText(state)),
  saves: slots.saves.value.map(({ name }) => name),
});

const count = (rows, symbol) => rows.join('').split(symbol).length - 1;
const closedCells = (film) => changesOf(film, ({ rows }) => count(rows, '?'));
const notices = (film) => changesOf(film, ({ notice }) => notice).filter(Boolean);

/** The player has a save of the same name as the demonstrations use. */
function work(mode) {
  mode.type('A1!');
  mode.type('elment monday');
}

testDemonstrations(
  { game: 'mines', Mode: ClassicMode, sheet, work, look },
  {
    setup(film) {
      const boards = changesOf(film, ({ input, rows, mines }) => [
        input,
        rows[0].length,
        rows.length,
        count(mines, '*'),
        count(rows, '?'),
      ]);
      expect(boards).toEqual([
        ['5 × 4, 10%', 5, 4, 2, 20],
        ['12 × 8, 25%', 12, 8, 24, 96],
        ['26 × 26, 15%', 26, 26, 101, 676],
      ]);
    },
    random(film) {
      const lost = changesOf(
        film.filter(({ result }) => result),
        ({ rows }) => rows,
      );
      expect(lost.map((rows) => count(rows, 'b'))).toEqual([6, 6, 6]);
      expect(new Set(lost.map(String)).size).toBe(3);
    },
    open(_, { rows }) {
      expect([rows[0][1], rows[2][1], rows[3][0], rows[0][3]]).toEqual(['1', '2', '2', ' ']);
    },
    mark: (_, { rows }) => expect(rows.slice(0, 3)).toEqual(['!1????', '??????', '!?????']),
    step(film) {
      expect(changesOf(film, ({ steps }) => steps)).toEqual([0, 1, 2]);
      expect(closedCells(film)).toEqual([30, 27, 24]);
    },
    invalid(film) {
      expect(notices(film)).toEqual([
        'K2: the columns are A to F',
        'B9: the rows are 1 to 5',
        expect.stringContaining('4B'),
      ]);
      expect(closedCells(film)).toEqual([30, 29]);
    },
    win: (_, { result }) => expect(result).toBe('You won in 2 steps.'),
    loss(_, { result, rows }) {
      expect(result).toContain('A3 was a mine');
      expect([count(rows, 'b'), count(rows, '?')]).toEqual([5, 0]);
    },
    flood(film, { steps, result }) {
      expect([closedCells(film), steps, result]).toEqual([[30, 12], 1, undefined]);
    },
    floodMarks(_, { rows, mines }) {
      expect(rows.slice(0, 2)).toEqual(['?1 !  ', '?2 !  ']);
      expect(mines[0][3] + mines[1][3]).toBe('..');
    },
    save(film, { saves, listing }) {
      expect(listing.text).toMatch(/^\*\.{5} {2}\?o{5}\n(.*\n){4}1$/);
      expect(notices(film)).toEqual(['Saved as monday.', expect.stringContaining('during a game')]);
      expect(saves).toEqual(['monday']);
    },
    load(film) {
      expect(changesOf(film, ({ steps, question }) => [steps, question !== undefined])).toEqual([
        [0, false],
        [1, false],
        [2, false],
        [2, true],
        [1, false],
      ]);
      expect(closedCells(film)).toEqual([30, 29, 12, 29]);
    },
  },
);

it('has an example that the game plays just so', async () => {
  const mode = await new Device().open('mines', (host) => new ClassicMode(host));
  mode.session.swap(logOf(boardFromRows(['*...', '....', '...*'])));
  for (const { title, text } of sheet.example.listings) {
    mode.type(inLanguage(title).slice('> '.length));
    const rows = look(mode).rows.map((row, index) => [index + 1, ...row].join(' '));
    expect(text.split('\n').slice(1)).toEqual(rows);
  }
});
