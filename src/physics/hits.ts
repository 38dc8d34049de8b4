import type { Point } from '../core/geometry';
import { grown } from './discs';

export interface Hit extends Point {
  /** `x` and `y` are this disc's centre at the moment of the hit. */
  disc: number;
  /** Another disc, or else `wall` is a rectangle's index. The edges come after the rectangles. */
  other?: number;
  wall?: number;
  /** The closing speed. */
  speed: number;
}

export const HIT_FIELDS = 5;

/** One step's hits in the order in which they happened. The list is used again for the next step. */
export class Hits {
  count = 0;
  data = new Float64Array(16 * HIT_FIELDS);

  /** Gives the offset at which the caller writes the centre and the speed. */
  add(disc: number, second: number): number {
    const at = this.count++ * HIT_FIELDS;
    this.data = grown(this.data, at + HIT_FIELDS);
    this.data[at] = disc;
    this.data[at + 1] = second;
    return at + 2;
  }

  at(index: number): Hit {
    const [disc, second, x, y, speed] = this.data.subarray(
      index * HIT_FIELDS,
      (index + 1) * HIT_FIELDS,
    );
    return second < 0
      ? { disc, wall: -1 - second, x, y, speed }
      : { disc, other: second, x, y, speed };
  }

  get hardest(): number {
    let speed = 0;
    for (let index = 1; index <= this.count; index++)
      speed = Math.max(speed, this.data[index * HIT_FIELDS - 1]);
    return speed;
  }
}
