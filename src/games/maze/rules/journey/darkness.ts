import { distance } from '../../../../core/geometry';
import { positionOf, type Cell } from '../maze';
import { holds, isDark, SYMBOLS, type Level, type Place } from './level';

/** How many cells far the walker sees in the dark. */
const SIGHT = { withoutLantern: 1.5, withLantern: 3.2 };

/** Returns 1 for each cell that has been seen from these places, or undefined on a level that is not dark. */
export function seenFrom(level: Level, places: Place[]): Uint8Array | undefined {
  if (!isDark(level)) return undefined;
  // A long trip passes the same cells many times, so only the furthest sight from each cell is kept.
  const sights = new Map<Cell, number>();
  for (const place of places) {
    const sight = holds(place, SYMBOLS.lantern) ? SIGHT.withLantern : SIGHT.withoutLantern;
    sights.set(place.cell, Math.max(sight, sights.get(place.cell) ?? 0));
  }
  const lights = Array.from(sights, ([cell, sight]) => ({
    ...positionOf(level.maze, cell),
    sight,
  }));
  return level.maze.walls.map((_, cell) => {
    const point = positionOf(level.maze, cell);
    const isLit = lights.some((light) => distance(light, point) <= light.sight);
    return Number(isLit || level.things[cell] === SYMBOLS.lantern);
  });
}
