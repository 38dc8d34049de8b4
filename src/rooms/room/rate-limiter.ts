import type { Rate } from '../protocol/limits';

/** A token bucket. */
export class RateLimiter {
  private spent = 0;
  private checkedAt = 0;

  constructor(private readonly rate: Rate) {}

  /** How many tokens there are at this time. */
  left(now: number): number {
    this.spent = Math.max(0, this.spent - ((now - this.checkedAt) * this.rate.perSecond) / 1000);
    this.checkedAt = now;
    return this.rate.burst - this.spent;
  }

  /** Returns false, and takes nothing, if there are too few tokens. */
  take(now: number, tokens = 1): boolean {
    if (this.left(now) < tokens) return false;
    this.spent += tokens;
    return true;
  }
}
