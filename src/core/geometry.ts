export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the corner with the smallest coordinates. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));

export const mix = (from: number, to: number, fraction: number) => from + (to - from) * fraction;

/** This avoids `Math.hypot`, whose last bits differ between browsers. */
export const length = (x: number, y: number) => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point) => length(a.x - b.x, a.y - b.y);

/** A plain loop is many times as fast as `Array.from`, and physics steps call this. A fractional count is rounded down. */
export function range(count: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index + 1 <= count; index++) indices.push(index);
  return indices;
}

/** Whether the point is strictly inside the box grown by `margin` on every side. */
export function contains(box: Box, x: number, y: number, margin = 0): boolean {
  return (
    x > box.x - margin &&
    x < box.x + box.width + margin &&
    y > box.y - margin &&
    y < box.y + box.height + margin
  );
}

export function overlapOf(a: Box, b: Box): Box | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function inset(box: Box, margin: number): Box {
  const { x, y, width, height } = box;
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

/** The item closest to `at`, if any is within `reach`. */
export function nearest<T extends Point>(items: readonly T[], at: Point, reach = Infinity) {
  let best: T | undefined;
  for (const item of items) {
    if (distance(item, at) <= (best ? distance(best, at) : reach)) best = item;
  }
  return best;
}
