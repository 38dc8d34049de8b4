import { range } from '../../core/geometry';
import { HIDDEN } from '../../games/mines/rules/board/field';
import { STAGES as LESSON_STAGES } from '../../games/mines/rules/school/lessons';
import { drivers } from '../drivers/all';
import { level, lost, usually, withEachStars, won } from './helpers';

const hiddenMine = ({ board, marks }) =>
  range(marks.length).findLast((cell) => marks[cell] === HIDDEN && board.mines[cell] === 1);

function slipThenSolve(mode, slips) {
  const mine = mode.session.state.answers.odds.chances.findIndex((odds) => odds === 1);
  range(slips).forEach(() => mode.point({ kind: 'open', cell: mine }));
  drivers['mines/school'].finish(mode);
}
const solveLesson = (mode) => drivers['mines/school'].finish(mode);

export const endings = {
  'mines/modern': {
    won: won(usually('mines/modern')),
    lost: lost(async (mode, device) => {
      await drivers['mines/modern'].work(mode, device);
      mode.play([{ kind: 'open', cell: hiddenMine(mode.session.state) }]);
    }),
  },
  'mines/classic': {
    won: won(usually('mines/classic')),
    lost: lost((mode) => mode.point({ kind: 'open', cell: hiddenMine(mode.session.state) })),
  },
  'mines/school': {
    ...withEachStars(slipThenSolve),
    'the last lesson': won(solveLesson, { begin: level(LESSON_STAGES.length) }),
    'a drill': won(solveLesson, { begin: (mode) => mode.drill('1-1') }),
  },
};
