import { say, type Phrase } from '../../core/language/phrase';
import { dayBefore } from '../dailies/days';
import type { Attempt, Origin, Result } from '../formats';
import type { GameRules } from './game-rules';
import type { OlderAttempt } from '../saved';

export function whyNoRecord({ origin: { kind }, help }: Attempt): Result['whyNoRecord'] {
  return kind === 'fresh' || kind === 'level' ? help : kind;
}

/** Whether the player had help, or could know the game beforehand. A challenge tells the friend so. */
export const hadAdvantage = ({ origin, help, isRepeat }: Attempt) =>
  help !== undefined || isRepeat === true || origin.kind === 'given' || origin.kind === 'file';

/** What to add to a result: that it is a record, or why it cannot be one. */
export function verdictOf({ isRecord, whyNoRecord: reason }: Result): Phrase[] {
  if (isRecord) return [say('common.newRecord')];
  return reason ? [say(`common.noRecord.${reason}`)] : [];
}

export const firstResultStands = (result: string) => say('calendar.firstStands', { result });

/** If the game is the challenge of one of these days. */
export function dailyOrigin<Game>(
  { daily }: Pick<GameRules<Game>, 'daily'>,
  game: Game,
  days: string[],
): Origin | undefined {
  const day =
    daily &&
    days.find((each) =>
      'deal' in daily ? daily.isSameDeal(game, daily.deal(each)) : daily.isDealOf(game, each),
    );
  return day ? { kind: 'daily', day } : undefined;
}

/** The day's board is the day's challenge, also when it is repeated or comes from a save or a link. */
export function trueOrigin<Game>(
  rules: Pick<GameRules<Game>, 'daily' | 'isKnown'>,
  game: Game,
  { source, previous, today }: { source: Origin; previous: Origin; today: string },
): Origin {
  if (source.kind === 'fresh' && rules.isKnown?.(game)) return { kind: 'given' };
  if (!['given', 'file', 'link'].includes(source.kind)) return source;
  if (previous.kind === 'daily' && dailyOrigin(rules, game, [previous.day])) return previous;
  return dailyOrigin(rules, game, [today]) ?? source;
}

/** The attempt of a game that an earlier release stored without one. */
export function olderAttempt<Game>(
  rules: GameRules<Game, unknown>,
  today: string,
): OlderAttempt<Game> {
  return (game, data) => {
    const origin = dailyOrigin(rules, game, [today, dayBefore(today)]);
    const attempt: Attempt = {
      origin: { kind: 'fresh' },
      help: data.helped === true ? 'help' : undefined,
      ...rules.older?.(game, data),
      ...(origin && { origin }),
    };
    const ending = rules.ending(game);
    const result = { isWon: ending === 'won', isRecord: false, whyNoRecord: whyNoRecord(attempt) };
    return ending ? { ...attempt, result } : attempt;
  };
}
