import type { Game } from '../engine/move-log';
import type { Rules } from '../engine/rules';
import type { Challenges } from './challenges/challenges';
import type { DailyChallenge } from './dailies/daily-challenge';
import type { Attempt, Origin } from './formats';
import type { Levels } from './levels';
import type { BeginOptions } from './options';

interface Present<Setup, State, Move> {
  attempt: Attempt;
  rules: Rules<Setup, State, Move>;
  daily: DailyChallenge<Setup, State, Move>;
  challenges?: Challenges<Setup, State, Move>;
}

interface NewGame<Setup, State, Move> extends BeginOptions {
  game: Game<Setup, State, Move>;
  /** Where the mode says that the game comes from. */
  source: Origin;
  /** The player has seen this deal before. */
  isKnown: boolean;
  /** It replaces a game in progress. */
  givesUpWork: boolean;
}

/** The attempt of a new game: what it takes over from the present one, and what is known about its deal. */
export function nextAttempt<Setup, State, Move>(
  { attempt: previous, rules, daily, challenges }: Present<Setup, State, Move>,
  levels: Levels,
  { game, source, isKnown, givesUpWork, isRetry, attempt }: NewGame<Setup, State, Move>,
): Attempt {
  const origin: Origin = isKnown ? { kind: 'given' } : daily.trueOrigin(game, source);
  const carried: Partial<Attempt> = isRetry && !previous.result?.isWon ? previous : {};
  // Starting over against a friend is an advantage, and so counts as help.
  const help = carried.help ?? (carried.rival && givesUpWork ? 'help' : undefined);
  const isWon = rules.outcome(game.state) === 'won';
  return {
    origin,
    ownLevel: levels.toComeBackTo(origin, previous),
    help: origin.kind === 'daily' ? daily.helpOn(origin.day) : help,
    rival: carried.rival,
    isRepeat: challenges?.hasPlayed(game, origin) ? true : undefined,
    // The game that a friend has answered was finished earlier, and must not be counted again.
    result: attempt?.rival?.isAnswer ? { isWon, isRecord: false } : undefined,
    ...attempt,
  };
}
