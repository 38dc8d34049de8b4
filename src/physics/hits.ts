import type { Point } from '../core/geometry';
import { grown } from './discs';

export interface Hit extends Point {
  /** `x` and `y` are this disc's centre at the moment of the hit. */
  disc: number;
  /** Another disc, or else `wall` is a rectangle's index. The edges come after the rectangles. */
  other?: number;
  wall?: number;
  /** The other disc's centre, unless it is fixed. */
  otherCentre?: Point;
  /** The closing speed. */
  speed: number;
  /** How far through the step it came, from 0 to 1. */
  time: number;
}

const HIT_FIELDS = 8;

/** One step's hits in the order in which they happened. The list is used again for the next step. */
export class Hits {
  count = 0;
  data = new Float64Array(16 * HIT_FIELDS);

  /** Gives the offset at which the caller writes the centre, the speed, any other centre and the time. */
  add(disc: number, second: number): number {
    const at = this.count++ * HIT_FIELDS;
    this.data = grown(this.data, at + HIT_FIELDS);
    this.data[at] = disc;
    this.data[at + 1] = second;
    this.data[at + 5] = NaN;
    return at + 2;
  }

  at(index: number): Hit {
    const [disc, second, x, y, speed, otherX, otherY, time] = this.data.subarray(
      index * HIT_FIELDS,
      (index + 1) * HIT_FIELDS,
    );
    return second < 0
      ? { disc, wall: -1 - second, x, y, speed, time }
      : {
          disc,
          other: second,
          x,
          y,
          speed,
          time,
          otherCentre: Number.isNaN(otherX) ? undefined : { x: otherX, y: otherY },
        };
  }

  get hardest(): number {
    let speed = 0;
    for (let index = 1; index <= this.count; index++)
      speed = Math.max(speed, this.data[index * HIT_FIELDS - 4]);
    return speed;
  }
}
