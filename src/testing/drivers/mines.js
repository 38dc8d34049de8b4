import { range } from '../../core/geometry';
import { clockText } from '../../core/text/text';
import { AnalyseMode } from '../../games/mines/modes/analyse';
import { ClassicMode } from '../../games/mines/modes/classic';
import { ModernMode } from '../../games/mines/modes/modern';
import { SchoolMode } from '../../games/mines/modes/school';
import { HIDDEN } from '../../games/mines/rules/board/field';
import { LEVELS } from '../../games/mines/rules/modern/levels';
import { fileOf, settle } from '../device';

const BOARD = fileOf({ content: '*....\n.....\n..*..\n.....\n*...*\n' });

const hidden = ({ board, marks }, isMine) =>
  range(marks.length).filter(
    (cell) => marks[cell] === HIDDEN && board.mines[cell] === Number(isMine),
  );

async function work(mode, device) {
  mode.play([{ kind: 'open', cell: mode.session.game.setup.start ?? 0 }]);
  await settle();
  device.pass(2000);
  mode.play([{ kind: 'flag', cell: hidden(mode.session.state, true)[0] }]);
}

const pointAtAll = (mode, kind) =>
  hidden(mode.session.state, kind === 'flag').forEach((cell) => mode.point({ kind, cell }));

function markAll(mode) {
  const { odds, certain, safest } = mode.session.state.answers;
  const kindOf = (cell) => (odds.chances[cell] === 1 ? 'flag' : 'open');
  const isChorded = mode.session.state.lesson === 'chord';
  for (const cell of isChorded ? odds.chances.keys() : certain.length > 0 ? certain : safest)
    if (!isChorded || mode.session.state.position.clues[cell] > 0)
      mode.point({ kind: kindOf(cell), cell });
}

export const drivers = {
  'mines/school': {
    create: (host) => new SchoolMode(host),
    // The first position has one mine to flag, so opening that cell is a slip.
    work: (mode) => mode.point({ kind: 'open', cell: 7 }),
    replacers: {
      'Try again': (mode) => mode.retry(),
      'another lesson': (mode) => mode.begin({ lesson: '1-2', stage: 1 }),
      'a drill': (mode) => mode.drill('1-1'),
    },
    finish: markAll,
    hints: { hint: (mode) => mode.hint() },
    alwaysScores: true,
    tool: (mode) => [mode.controls.tool, 'flag'],
  },
  'mines/analyse': {
    create: (host) => new AnalyseMode(host),
    work: (mode) => mode.paint(7, 'F'),
    replacers: {
      'a position': (mode) => mode.files.open(fileOf({ content: '3x2x1\n111\nHHH\n' })),
      'a blank board': (mode) => mode.startBlank(LEVELS.beginner, 10),
    },
    tool: (mode) => [mode.tool, '3'],
  },
  'mines/modern': {
    save: (mode) => mode.type('save mine'),
    create: (host) => new ModernMode(host),
    work,
    replacers: {
      'New game': (mode) => mode.startAgain(),
      'another level': (mode) => mode.startAgain(LEVELS.expert),
      'a file': (mode) => mode.files.open(BOARD),
      'the typed command': (mode) => mode.type('new'),
    },
    finish: (mode) =>
      hidden(mode.session.state, false).forEach((cell) => mode.play([{ kind: 'open', cell }])),
    hints: {
      hint: (mode) => mode.hint(),
      odds: (mode) => mode.toggleOdds(),
      analyser: (mode) => mode.review.analyse(),
    },
    best: (mode) => clockText(mode.records.of(mode.session.game.setup.spec).fastest[0].time, 1),
    tool: (mode) => [mode.controls.tool, 'flag'],
  },
  'mines/classic': {
    create: (host) => new ClassicMode(host),
    work: (mode) => mode.point({ kind: 'flag', cell: hidden(mode.session.state, true)[0] }),
    replacers: {
      'New game': (mode) => mode.startAgain(),
      'a file': (mode) => mode.files.open(BOARD),
    },
    finish: (mode) => ['flag', 'open'].forEach((kind) => pointAtAll(mode, kind)),
  },
};
