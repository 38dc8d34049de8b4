import { numeral, say, type Phrase } from '../../core/language/phrase';
import { clockText } from '../../core/text/text';
import { today } from '../../platform/calendar';
import { leadOf } from '../../session/challenges/contest';
import type { Result } from '../../session/formats';
import { firstResultStands, verdictOf } from '../../session/records/verdicts';
import type { AnySession } from '../../session/session';
import { amountOf, gapOf } from '../../ui/figures';
import type { ResultDetails } from '../../ui/panel';

export function figureOf({ challenges }: AnySession): ResultDetails['figure'] {
  if (!challenges) return undefined;
  const { measure } = challenges.contest;
  const { outcome, figure, progress } = challenges.standing;
  if (outcome !== 'won' && measure !== 'score')
    return {
      value: say('common.percent', { value: Math.floor(100 * progress) }),
      unit: say('result.ofTheWay'),
    };
  if (measure === 'time') return { value: clockText(figure, 2) };
  return { value: numeral(figure), unit: say(`result.unit.${measure}`, { count: figure }) };
}

/** Where the game stands against the player's best, or why it cannot set a record. */
export function recordLines(session: AnySession, result: Result): Phrase[] {
  const { challenges, attempt } = session;
  const { origin } = attempt;
  if (origin.kind === 'daily') {
    if (result.firstResult !== undefined) return [firstResultStands(result.firstResult)];
    if (origin.isLate) return [say('result.pastDay')];
    return [say(origin.day === today.value ? 'result.today' : 'result.afterMidnight')];
  }
  if (!challenges?.applies || attempt.rival) return [];
  const { measure } = challenges.contest;
  const { figure } = challenges.standing;
  const { isWon } = result;
  const verdict = verdictOf(result);
  const isComparable = isWon || measure === 'score';
  if (result.best === undefined && isComparable && verdict.length === 0)
    return [say('result.firstBest')];
  if (result.best === undefined || (result.whyNoRecord && isWon)) return verdict;
  const best = amountOf(measure, result.best);
  const lead = leadOf(measure, figure, result.best);
  const gap = gapOf(measure, figure, result.best);
  if (result.isRecord) return [say('result.recordBy', { gap })];

  return [
    isComparable && lead < 0 ? say('result.offBest', { best, gap }) : say('result.best', { best }),
    ...verdict,
  ];
}
