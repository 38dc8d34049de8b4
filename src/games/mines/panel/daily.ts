import { sameBytes } from '../../../core/bytes';
import { dailyResult } from '../../../core/days';
import { memo } from '../../../core/memo';
import { Random } from '../../../core/random';
import { clockText } from '../../../core/text';
import type { Daily } from '../../../ui/mode';
import { deal } from '../rules/deal';
import { gameOn, LEVELS } from '../rules/game';
import type { Session } from './session';

const FIRST_CELL = 3 * LEVELS.intermediate.width + 3;

const boardOf = memo((day) =>
  deal({ ...LEVELS.intermediate, noGuess: true }, FIRST_CELL, Random.seeded(day)),
);

export const dailyOf = (session: Session): Daily => ({
  begin: (day) => session.begin({ ...gameOn(boardOf(day), FIRST_CELL, true), helped: false }),
  isInPlay(day) {
    const { board } = session.game.value;
    return board?.width === LEVELS.intermediate.width && sameBytes(board.mines, boardOf(day).mines);
  },
  result() {
    const [{ phase }, { time, helped }] = [session.field.value, session.game.value];
    // A loss shows the mines, so it has to count.
    if (phase === 'lost') return '💥';
    return phase === 'won' ? dailyResult(clockText(time, 1), helped) : undefined;
  },
});
