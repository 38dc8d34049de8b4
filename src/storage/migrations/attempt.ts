import type { Game } from '../../engine/move-log';
import { dailyOrigin } from '../../session/dailies/daily-challenge';
import { dayBefore } from '../../session/dailies/days';
import type { Attempt } from '../../session/formats';
import type { SessionOptions } from '../../session/options';
import { whyNoRecord } from '../../session/records/verdicts';
import type { OlderAttempt } from '../../session/saved';

/** The first releases stored a game without an attempt. This works one out from what the game does hold. */
export function olderAttempt<Setup, State, Move>(
  options: SessionOptions<Setup, State, Move>,
  today: string,
): OlderAttempt<Game<Setup, State, Move>> {
  return (game, data) => {
    const origin = dailyOrigin(options.daily, game, [today, dayBefore(today)]);
    const attempt: Attempt = {
      origin: { kind: 'fresh' },
      help: data.helped === true ? 'help' : undefined,
      ...options.older?.(game, data),
      ...(origin && { origin }),
    };
    const outcome = options.type.rules.outcome(game.state);
    const result = { isWon: outcome === 'won', isRecord: false, whyNoRecord: whyNoRecord(attempt) };
    return outcome ? { ...attempt, result } : attempt;
  };
}
