import type { Point } from '../core/geometry';
import { withCapacity } from './discs';

export interface Hit extends Point {
  /** `x` and `y` are this disc's centre at the moment of the hit. */
  disc: number;
  /**
   * Either `other` is the index of another disc, or `wall` is that of a rectangle. The four edges come after the
   * rectangles.
   */
  other?: number;
  wall?: number;
  /** The other disc's centre, unless it is fixed. */
  otherCentre?: Point;
  /** The speed at which the two were approaching each other. */
  speed: number;
  /** When in the step the hit happened, from 0 to 1. */
  time: number;
}

const HIT_FIELDS = 8;

/** The hits of one step, in the order in which they happened. The next step overwrites them. */
export class Hits {
  count = 0;
  data = new Float64Array(16 * HIT_FIELDS);

  /** Returns the offset in `data` at which the caller writes the centre, the speed, the other centre and the time. */
  add(disc: number, second: number): number {
    const at = this.count++ * HIT_FIELDS;
    this.data = withCapacity(this.data, at + HIT_FIELDS);
    this.data[at] = disc;
    this.data[at + 1] = second;
    this.data[at + 5] = NaN;
    return at + 2;
  }

  at(index: number): Hit {
    const { data } = this;
    const at = index * HIT_FIELDS;
    const disc = data[at];
    const second = data[at + 1];
    const x = data[at + 2];
    const y = data[at + 3];
    const speed = data[at + 4];
    const time = data[at + 7];
    if (second < 0) return { disc, wall: -1 - second, x, y, speed, time };
    const otherCentre = Number.isNaN(data[at + 5])
      ? undefined
      : { x: data[at + 5], y: data[at + 6] };
    return { disc, other: second, x, y, speed, time, otherCentre };
  }

  /** The highest speed among the hits. */
  get hardest(): number {
    let speed = 0;
    for (let index = 1; index <= this.count; index++)
      speed = Math.max(speed, this.data[index * HIT_FIELDS - 4]);
    return speed;
  }
}
