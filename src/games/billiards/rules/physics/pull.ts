import { clamp, distance, type Box, type Point } from '../../../../core/geometry';

/** How far the pointer can move from `from` in the direction of `to` before it leaves the screen. */
function roomTowards(from: Point, to: Point, screen: Box): number {
  const along = (start: number, end: number, low: number, size: number) =>
    end === start ? Infinity : ((end > start ? low + size : low) - start) / (end - start);
  return (
    distance(from, to) *
    Math.min(
      along(from.x, to.x, screen.x, screen.width),
      along(from.y, to.y, screen.y, screen.height),
    )
  );
}

/**
 * Returns a pull's power, from 0 to 1. Within `slack` of its start it is 0, which cancels the shot. Near the
 * screen's edge the whole scale shrinks, so that full power is always within reach.
 */
export function powerOf(
  from: Point,
  to: Point,
  screen: Box,
  { slack, longest }: { slack: number; longest: number },
): number {
  if (distance(from, to) === 0) return 0;
  const full = clamp(0.85 * roomTowards(from, to, screen), 4, longest);
  const dead = Math.min(slack, 0.4 * full);
  return clamp((distance(from, to) - dead) / (full - dead), 0, 1);
}
