import { dailyResult } from '../../../core/days';
import { memo } from '../../../core/memo';
import { Random } from '../../../core/random';
import { clockText } from '../../../core/text';
import type { Mode } from '../../../ui/mode';
import { deal } from '../rules/deal';
import { gameOn, LEVELS } from '../rules/game';
import type { Session } from './session';

const FIRST_CELL = 3 * LEVELS.intermediate.width + 3;

const boardOf = memo((day) =>
  deal({ ...LEVELS.intermediate, noGuess: true }, FIRST_CELL, Random.seeded(day)),
);

export function dailyOf(session: Session): Mode['daily'] {
  const isOn = (day: string) =>
    session.game.value.board?.mines.join('') === boardOf(day).mines.join('');
  return {
    start: (day) =>
      isOn(day) && session.isUnderWay.value
        ? undefined
        : session.begin(gameOn(boardOf(day), FIRST_CELL, true)),
    result: (day) =>
      session.field.value.phase === 'won' && isOn(day)
        ? dailyResult(clockText(session.game.value.time, 1), session.game.value.helped)
        : undefined,
  };
}
