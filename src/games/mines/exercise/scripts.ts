// The demonstrations of Minesweeper's requirements. Every move is a typed line.
import { joined, say } from '../../../core/language/phrase';
import { logOf } from '../../../engine/move-log';
import { BEAT, type Presenter } from '../../../session/exercise/presenter';
import type { Script } from '../../../session/exercise/sheet';
import type { ClassicMode } from '../modes/classic';
import { cellName } from '../rules/board/board';
import { boardFromRows } from '../rules/files/board-text';

const BOARD = ['*.....', '......', '*.....', '.*...*', '....*.'];

function lay(mode: ClassicMode, rows = BOARD): void {
  mode.session.swap(logOf(boardFromRows(rows)));
}

async function enter(mode: ClassicMode, presenter: Presenter, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await presenter.type(line);
    const isPlayed = presenter.attempt(() => mode.type(line));
    // An error message takes longer to read than a changed board.
    await presenter.wait(isPlayed ? BEAT : 2 * BEAT);
  }
}

/** A script that only types lines on a board. */
const typing =
  (lines: string[], rows?: string[]): Script<ClassicMode> =>
  async (mode, presenter) => {
    lay(mode, rows);
    await presenter.wait();
    await enter(mode, presenter, ...lines);
  };

function deal(
  mode: ClassicMode,
  presenter: Presenter,
  width: number,
  height: number,
  density: number,
): void {
  mode.settings.value = { width, height, density };
  presenter.show(joined([`${width} × ${height}`, say('common.percent', { value: density })], ', '));
  mode.startAgain();
}

export const scripts = {
  setup: async (mode, presenter) => {
    for (const [width, height, density] of [
      [5, 4, 10],
      [12, 8, 25],
      [26, 26, 15],
    ]) {
      deal(mode, presenter, width, height, density);
      await presenter.wait(2 * BEAT);
    }
  },

  random: async (mode, presenter) => {
    for (let game = 0; game < 3; game++) {
      deal(mode, presenter, 6, 5, 20);
      await presenter.wait();
      // Only a lost game shows where its mines lie.
      const { board } = mode.session.state;
      await enter(mode, presenter, cellName(board, board.mines.indexOf(1)));
    }
  },

  open: typing(['B1', 'B3', 'A4', 'D1']),
  mark: typing(['B1', 'A1!', 'A3!']),
  step: typing(['B1, B2, A1!', 'B3, A3!, A2']),
  invalid: typing(['K2', 'B9', '4B', 'B1']),
  win: typing(['D1', 'A3'], ['*...', '....', '...*']),
  loss: typing(['B1', 'B3', 'A3']),
  flood: typing(['E1']),
  floodMarks: typing(['D1!, D2!', 'F1']),

  save: async (mode, presenter) => {
    lay(mode);
    await enter(mode, presenter, 'E1', 'elment monday');
    const { data } = JSON.parse(mode.slots.saves.value[0].save) as {
      data: { mines: string[]; marks: string[]; steps: number };
    };
    const rows = data.mines.map((row, index) => `${row}  ${data.marks[index]}`);
    presenter.listing.value = {
      title: say('exercise.listing.save'),
      text: [...rows, data.steps].join('\n'),
    };
    await presenter.wait(2 * BEAT);
    await enter(mode, presenter, 'A1', 'elment late');
  },

  load: async (mode, presenter) => {
    lay(mode);
    await enter(mode, presenter, 'B1', 'elment monday', 'E1', 'betölt monday');
    await presenter.until(() => mode.session.state.steps === 1);
    await presenter.wait();
  },
} satisfies Record<string, Script<ClassicMode>>;
