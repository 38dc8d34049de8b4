import type { Attempt, Origin } from './formats';

/** Which level a player is on, in a mode of numbered levels. In any other mode it is always 1, and is not stored. */
export class Levels {
  constructor(private readonly firstOpen: (() => number) | undefined) {}

  get first(): number {
    return this.firstOpen?.() ?? 1;
  }

  /** The level in play, or the one that the player goes back to after a game that is no level. */
  current({ origin, ownLevel }: Attempt): number {
    return origin.kind === 'level' ? origin.level : (ownLevel ?? this.first);
  }

  /** The level to play after this attempt: the next one if it was won, and otherwise the same. */
  after(attempt: Attempt): number {
    const isWon = attempt.origin.kind === 'level' && attempt.result?.isWon === true;
    return this.current(attempt) + Number(isWon);
  }

  originAt(level: number): Origin {
    return this.firstOpen ? { kind: 'level', level } : { kind: 'fresh' };
  }

  /** The level to come back to after a game of this origin, which follows `previous`. */
  toComeBackTo(origin: Origin, previous: Attempt): number | undefined {
    return this.firstOpen && origin.kind !== 'level' ? this.after(previous) : undefined;
  }
}
