import { say, type Phrase } from '../core/phrase';
import { dayBefore } from './days';
import type { Attempt, Result } from './formats';
import type { GameRules } from './game-rules';
import type { OlderAttempt } from './saved';

export function whyNoRecord({ origin: { kind }, help }: Attempt): Result['whyNoRecord'] {
  return kind === 'fresh' || kind === 'level' ? help : kind;
}

/** What to add to a result: that it is a record, or why it cannot be one. */
export function verdictOf({ isRecord, whyNoRecord: reason }: Result): Phrase[] {
  if (isRecord) return [say('common.newRecord')];
  return reason ? [say(`common.noRecord.${reason}`)] : [];
}

/** The attempt of a game that an earlier release stored without one. */
export function olderAttempt<Game>(rules: GameRules<Game>, today: string): OlderAttempt<Game> {
  return (game, data) => {
    const day = [today, dayBefore(today)].find((each) =>
      rules.daily?.isSameDeal(game, rules.daily.deal(each)),
    );
    const attempt: Attempt = {
      origin: { kind: 'fresh' },
      help: data.helped === true ? 'help' : undefined,
      ...rules.older?.(game, data),
      ...(day && { origin: { kind: 'daily', day } }),
    };
    const ending = rules.ending(game);
    const result = { isWon: ending === 'won', isRecord: false, whyNoRecord: whyNoRecord(attempt) };
    return ending ? { ...attempt, result } : attempt;
  };
}
