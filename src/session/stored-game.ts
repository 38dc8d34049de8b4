// How a session stores its game, and what it makes of one that an early release stored without an attempt.
import type { Game } from '../engine/move-log';
import { resumed } from '../engine/play';
import type { Format } from '../storage/format';
import type { GameType } from '../storage/game-type';
import { dailyOrigin } from './dailies/daily-challenge';
import { dayBefore } from './dailies/days';
import type { Attempt } from './formats';
import type { SessionOptions } from './options';
import { whyNoRecord } from './records/verdicts';
import type { OlderAttempt } from './saved';

/** The type's format, with each save played up to its position as it is opened. */
export function playableFormat<Setup, State, Move>({
  rules,
  format,
}: GameType<Setup, State, Move>): Format<Game<Setup, State, Move>> {
  return {
    name: format.name,
    version: format.version,
    encode: (game) => format.encode(game),
    decode: (text) => resumed(rules, format.decode(text)),
  };
}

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
