// How far one key takes the walker, and what the walker has seen.
import { distance } from '../../../../core/geometry';
import { beside, DIRECTIONS, opposite, placeOf, type Cell } from '../maze';
import { isDark, holds, step, SYMBOLS, type Level, type Place } from './level';

/** Cells that are seen in the dark, without the lantern and with it. */
const SIGHT = { withoutLantern: 1.5, withLantern: 3.2 };

export const exitsOf = (level: Level, place: Place) =>
  DIRECTIONS.filter((direction) => step(level, place, direction).length > 0);

/** The steps along a plain corridor, up to a junction or anything of note. Beside a guard, every step counts by itself. */
export function glide(level: Level, from: Place, direction: number): number[] {
  const { maze, things } = level;
  const directions: number[] = [];
  for (let place = from, heading = direction; ;) {
    const passed = step(level, place, heading);
    if (passed.length === 0) return directions;
    directions.push(heading);
    place = passed[passed.length - 1];
    const ahead = DIRECTIONS.filter(
      (way) => way !== opposite(heading) && (things[beside(maze, place.cell, way)] ?? '#') !== '#',
    );
    const isPlain = (cell: Cell) => '.S'.includes(things[cell]);
    if (place.guard >= 0 || passed.length > 1 || ahead.length !== 1 || place.cell === from.cell)
      return directions;
    // The best way may be straight back into the portal.
    if (SYMBOLS.portals.includes(things[from.cell])) return directions;
    const next = beside(maze, place.cell, ahead[0]);
    // It does not run on into what cannot be walked back out of.
    if (
      !isPlain(place.cell) ||
      (SYMBOLS.gates + SYMBOLS.ice + SYMBOLS.portals).includes(things[next])
    )
      return directions;
    [heading] = ahead;
  }
}

/** Returns 1 for each cell that has been seen from these places, or undefined on a level that is not dark. */
export function seenFrom(level: Level, places: Place[]): Uint8Array | undefined {
  if (!isDark(level)) return undefined;
  // A long trip passes the same cells many times, so only the furthest sight from each cell is kept.
  const sights = new Map<Cell, number>();
  for (const place of places) {
    const sight = holds(place, SYMBOLS.lantern) ? SIGHT.withLantern : SIGHT.withoutLantern;
    sights.set(place.cell, Math.max(sight, sights.get(place.cell) ?? 0));
  }
  const lights = Array.from(sights, ([cell, sight]) => ({ ...placeOf(level.maze, cell), sight }));
  return level.maze.walls.map((_, cell) => {
    const point = placeOf(level.maze, cell);
    const isLit = lights.some((light) => distance(light, point) <= light.sight);
    return Number(isLit || level.things[cell] === SYMBOLS.lantern);
  });
}
