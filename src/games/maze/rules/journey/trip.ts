// How far one key takes the walker, and what the walker has seen.
import { distance } from '../../../../core/geometry';
import { beside, placeOf, type Cell } from '../maze';
import { isDark, holds, step, SYMBOLS, type Level, type Place } from './level';

/** Cells that are seen in the dark, without the lantern and with it. */
const SIGHT = { groping: 1.5, lit: 3.2 };
const DIRECTIONS = [0, 1, 2, 3];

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
      (way) => way !== (heading + 2) % 4 && (things[beside(maze, place.cell, way)] ?? '#') !== '#',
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

/** 1 for each cell that has been seen. Nothing on a level that is lit. */
export function seenFrom(level: Level, places: Place[]): Uint8Array | undefined {
  if (!isDark(level)) return undefined;
  const lights = places.map((place) => ({
    ...placeOf(level.maze, place.cell),
    reach: holds(place, SYMBOLS.lantern) ? SIGHT.lit : SIGHT.groping,
  }));
  return level.maze.walls.map((_, cell) => {
    const { x, y } = placeOf(level.maze, cell);
    return Number(
      level.things[cell] === SYMBOLS.lantern ||
        lights.some((light) => distance(light, { x, y }) <= light.reach),
    );
  });
}
