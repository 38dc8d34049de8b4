/** The fields of a disc in `Discs.data`. Within a step the disc is at `X + VX * time`, for a time from 0 to 1. */
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const RADIUS = 4;
export const INVERSE_MASS = 5;
export const BOUNCE = 6;
export const TAG = 7;
export const STRIDE = 8;

/** Returns the list itself if it is long enough, and otherwise a longer copy. */
export function withCapacity<List extends Float64Array | Int32Array>(
  list: List,
  length: number,
): List {
  if (list.length >= length) return list;
  const larger = new (list.constructor as new (length: number) => List)(
    Math.max(length, 2 * list.length),
  );
  larger.set(list);
  return larger;
}

/** The discs as one flat array, which makes a step fast. Between steps, Matter's bodies hold the positions. */
export class Discs {
  count = 0;
  data = new Float64Array(16 * STRIDE);
  /** A disc's number rises whenever its path changes within a step, which marks its predicted hits as out of date. */
  revisions = new Int32Array(16);

  /** It is 1 for a disc deep in a pile, and otherwise 0. */
  packed = new Int32Array(16);

  /** Each disc's x and y before the last step, for drawing between steps. */
  previous = new Float64Array(32);

  resize(count: number): void {
    this.previous = withCapacity(this.previous, 2 * count);
    this.count = count;
    this.data = withCapacity(this.data, count * STRIDE);
    this.revisions = withCapacity(this.revisions, count);
    this.packed = withCapacity(this.packed, count);
  }
}

/** The constants of a world. Lengths are in units, and times are in steps. */
export interface Laws {
  gravityX: number;
  gravityY: number;
  /** The speed at which two things part after a hit, as a fraction of the speed at which they met. */
  restitution: number;
}

/**
 * Discs that meet more slowly than this rest on each other and do not bounce. It is 0 unless there is both gravity and
 * loss of energy, because only then do piles form.
 */
export function restingSpeedOf({ gravityX, gravityY, restitution }: Laws): number {
  const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
  return gravity > 0 && restitution < 1 ? Math.max(0.2, 3 * gravity) : 0;
}
