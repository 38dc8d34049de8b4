import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import * as v from 'valibot';
import { hashOf } from './bytes';

export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  /** The seeds 42 and '42' give the same sequence. */
  static seeded(seed: number | string): Random {
    const generator = xoroshiro128plus(hashOf(String(seed)));
    generator.jump(); // The first draws of neighbouring seeds are alike without this.
    return new Random(generator);
  }

  static restored(state: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  /** Returns a whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  between(min: number, max: number): number {
    return min + uniformFloat64(this.generator) * (max - min);
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.generator) < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. With `count`, it stops once that many items at the front have been drawn. */
  shuffle<List extends { length: number; [index: number]: unknown }>(
    items: List,
    count = items.length,
  ): List {
    for (let index = 0; index < count; index++) {
      const other = index + this.below(items.length - index);
      const item = items[index];
      items[index] = items[other];
      items[other] = item;
    }
    return items;
  }

  toJSON(): readonly number[] {
    return this.generator.getState();
  }
}

export const randomSchema = v.pipe(
  // The length is checked first, so that a huge list in a link is refused at once.
  v.custom<unknown[]>((state) => Array.isArray(state) && state.length === 4),
  v.array(v.pipe(v.number(), v.integer())),
  v.check((state) => state.some((word) => (word | 0) !== 0)),
  v.transform((state) => Random.restored(state)),
);
