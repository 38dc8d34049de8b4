import { isCaught, startOf, step, TREASURES, type Level, type Place } from './level';

/** The directions of the fewest steps to the end, by breadth-first search over every state. Nothing if there is no way. */
export function bestWay(level: Level, from = startOf(level)): number[] | undefined {
  const cells = level.things.length;
  const keyOf = ({ cell, bag, guard }: Place) =>
    ((guard + 1) * cells + cell) * (1 << TREASURES.length) + bag;
  const seen = new Set([keyOf(from)]);
  const queue = [{ place: from, direction: -1, before: -1 }];
  for (const [index, { place }] of queue.entries()) {
    if (isCaught(place)) continue;
    if (place.cell === level.maze.end) {
      const way = [];
      for (let at = index; at > 0; at = queue[at].before) way.unshift(queue[at].direction);
      return way;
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

/** Every place passed on these steps, from `from` on. Nothing if one of them cannot be made. */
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
