import { clamp, length, type Box, type Point } from '../core/geometry';

/** A slanted wall. It covers every point within `radius` of one of the diagonals of its box. */
export interface Bar extends Box {
  /** If true, the diagonal runs from the smallest x and y to the largest. If false, it is the other diagonal. */
  rises: boolean;
  radius: number;
}

export const endsOf = ({ x, y, width, height, rises }: Bar): [Point, Point] => [
  { x, y: rises ? y : y + height },
  { x: x + width, y: rises ? y + height : y },
];

/** The vector from the nearest point of the bar's middle line to a place. */
export function offsetFrom(bar: Bar, x: number, y: number): Point {
  const [from, to] = endsOf(bar);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return { x: x - from.x - along * dx, y: y - from.y - along * dy };
}

/** How many steps a disc takes to hit the bar. Returns Infinity if it never does. */
export function timeToBar(bar: Bar, at: Point, velocity: Point, radius: number): number {
  const ends = endsOf(bar);
  const reach = radius + bar.radius;
  const span = length(bar.width, bar.height);
  const ux = (ends[1].x - ends[0].x) / span;
  const uy = (ends[1].y - ends[0].y) / span;
  const x = at.x - ends[0].x;
  const y = at.y - ends[0].y;
  const side = y * ux - x * uy;
  const approach = (velocity.x * uy - velocity.y * ux) * Math.sign(side);
  if (approach > 1e-9) {
    const time = Math.max(0, Math.abs(side) - reach) / approach;
    const along = (x + velocity.x * time) * ux + (y + velocity.y * time) * uy;
    if (along >= 0 && along <= span) return time;
  }
  let soonest = Infinity;
  for (const end of ends) {
    const dx = at.x - end.x;
    const dy = at.y - end.y;
    const closing = -(dx * velocity.x + dy * velocity.y);
    const clearance = dx * dx + dy * dy - reach * reach;
    const speed = velocity.x * velocity.x + velocity.y * velocity.y;
    const discriminant = closing * closing - speed * clearance;
    // A disc that overlaps the bar's side is already leaving it, and the round end must not send it back in.
    if (closing > 1e-9 * reach && discriminant >= 0 && (clearance > -1e-6 || approach > 1e-9))
      soonest = Math.min(soonest, Math.max(0, clearance) / (closing + Math.sqrt(discriminant)));
  }
  return soonest;
}
