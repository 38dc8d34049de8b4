/** A disc's fields in `Discs.data`. Within a step it is at `X + VX * time`, for a time from 0 to 1. */
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const RADIUS = 4;
export const INVERSE_MASS = 5;
export const BOUNCE = 6;
export const TAG = 7;
export const STRIDE = 8;

export function grown<List extends Float64Array | Int32Array>(list: List, length: number): List {
  if (list.length >= length) return list;
  const larger = new (list.constructor as new (length: number) => List)(
    Math.max(length, 2 * list.length),
  );
  larger.set(list);
  return larger;
}

/** The discs as one flat array, which is what makes a step fast. Matter's bodies are the state between steps. */
export class Discs {
  count = 0;
  data = new Float64Array(16 * STRIDE);
  /** Raised whenever a disc's path changes in a step. */
  revisions = new Int32Array(16);

  /** 1 for a disc in the thick of a heap. */
  packed = new Int32Array(16);

  /** Each disc's x and y before the last step. */
  earlier = new Float64Array(32);

  resize(count: number): void {
    this.earlier = grown(this.earlier, 2 * count);
    this.count = count;
    this.data = grown(this.data, count * STRIDE);
    this.revisions = grown(this.revisions, count);
    this.packed = grown(this.packed, count);
  }
}

/** What a whole world shares. Lengths are units, and times are steps. */
export interface Laws {
  gravityX: number;
  gravityY: number;
  /** The fraction of its closing speed that a hit gives back. */
  restitution: number;
}

/** Slower than this, discs rest on each other and do not bounce. Only gravity with loss makes piles. */
export function restingSpeedOf({ gravityX, gravityY, restitution }: Laws): number {
  const gravity = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
  return gravity > 0 && restitution < 1 ? Math.max(0.2, 3 * gravity) : 0;
}
