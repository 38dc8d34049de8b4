import { range } from '../../core/geometry';
import { clockText } from '../../core/text';
import { classicMode } from '../../games/mines/modes/classic';
import { modernMode } from '../../games/mines/modes/modern';
import { HIDDEN } from '../../games/mines/rules/field';
import { LEVELS } from '../../games/mines/rules/game';
import { fileOf, settle } from '../device';

const BOARD = fileOf({ content: '*....\n.....\n..*..\n.....\n*...*\n' });

const hidden = ({ board, marks }, isMine) =>
  range(marks.length).filter(
    (cell) => marks[cell] === HIDDEN && board.mines[cell] === Number(isMine),
  );

async function work(mode, device) {
  mode.play({ kind: 'open', cell: mode.session.state.start ?? 0 });
  await settle();
  device.pass(2000);
  mode.play({ kind: 'flag', cell: hidden(mode.field.value, true)[0] });
}

const pointAtAll = (mode, kind) =>
  hidden(mode.session.state.field, kind === 'flag').forEach((cell) => mode.point({ kind, cell }));

export const drivers = {
  'mines/modern': {
    create: modernMode,
    work,
    replacers: {
      'New game': (mode) => mode.startAgain(),
      'another level': (mode) => mode.startAgain(LEVELS.expert),
      'a file': (mode) => mode.files.open(BOARD),
      'the typed command': (mode) => mode.slots.type('new'),
    },
    finish: (mode) =>
      hidden(mode.field.value, false).forEach((cell) => mode.play({ kind: 'open', cell })),
    hints: { hint: (mode) => mode.hint(), odds: (mode) => mode.toggleOdds() },
    best: (mode) => clockText(mode.ledger.of(mode.session.state.setup).fastest[0].time, 1),
    tool: (mode) => [mode.tool, 'flag'],
    view: ({ board, moves, done }) => ({ mines: board?.mines, moves, done }),
  },
  'mines/classic': {
    create: classicMode,
    work: (mode) => mode.point({ kind: 'flag', cell: hidden(mode.session.state.field, true)[0] }),
    replacers: {
      'New game': (mode) => mode.startAgain(),
      'a file': (mode) => mode.files.open(BOARD),
    },
    finish: (mode) => ['flag', 'open'].forEach((kind) => pointAtAll(mode, kind)),
  },
};
