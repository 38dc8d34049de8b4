import { isCaught, startOf, step, PICKUPS, type Level, type Place } from './level';

/**
 * Returns the directions of the fewest steps to the end, or undefined if it cannot be reached. This is a breadth-first
 * search over every combination of cell, pickups and guard.
 */
export function shortestSolution(level: Level, from = startOf(level)): number[] | undefined {
  const cells = level.things.length;
  const keyOf = ({ cell, bag, guard }: Place) =>
    ((guard + 1) * cells + cell) * (1 << PICKUPS.length) + bag;
  const seen = new Set([keyOf(from)]);
  const queue = [{ place: from, direction: -1, before: -1 }];
  for (const [index, { place }] of queue.entries()) {
    if (isCaught(place)) continue;
    if (place.cell === level.maze.end) {
      const solution = [];
      for (let at = index; at > 0; at = queue[at].before) solution.unshift(queue[at].direction);
      return solution;
    }
    for (let direction = 0; direction < 4; direction++) {
      const next = step(level, place, direction).at(-1);
      if (!next || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ place: next, direction, before: index });
    }
  }
  return undefined;
}

/** Returns `from` and every place that these steps pass. Returns undefined if one of the steps is blocked. */
export function placesOn(
  level: Level,
  directions: number[],
  from = startOf(level),
): Place[] | undefined {
  const places = [from];
  for (const direction of directions) {
    const last = places[places.length - 1];
    const passed = last.cell === level.maze.end ? [] : step(level, last, direction);
    if (passed.length === 0) return undefined;
    places.push(...passed);
  }
  return places;
}
