// Turns a key or a swipe into the steps of a move.
import { neighbour, DIRECTIONS, opposite, type Cell } from '../maze';
import { step, SYMBOLS, type Level, type Place } from './level';

export const exitsOf = (level: Level, place: Place) =>
  DIRECTIONS.filter((direction) => step(level, place, direction).length > 0);

/**
 * Follows a plain corridor up to a junction or to anything that stands in it. On a level with a guard it makes only one
 * step, because each step matters there.
 */
export function glide(level: Level, from: Place, direction: number): number[] {
  const { maze, things } = level;
  const directions: number[] = [];
  for (let place = from, heading = direction; ;) {
    const passed = step(level, place, heading);
    if (passed.length === 0) return directions;
    directions.push(heading);
    place = passed[passed.length - 1];
    const ahead = DIRECTIONS.filter(
      (each) =>
        each !== opposite(heading) && (things[neighbour(maze, place.cell, each)] ?? '#') !== '#',
    );
    const isPlain = (cell: Cell) => '.S'.includes(things[cell]);
    if (place.guard >= 0 || passed.length > 1 || ahead.length !== 1 || place.cell === from.cell)
      return directions;
    // After leaving a portal it stops, because the best move may be straight back in.
    if (SYMBOLS.portals.includes(things[from.cell])) return directions;
    const next = neighbour(maze, place.cell, ahead[0]);
    // It stops before gates, ice and portals, because the walker may not be able to come back from those.
    if (
      !isPlain(place.cell) ||
      (SYMBOLS.gates + SYMBOLS.ice + SYMBOLS.portals).includes(things[next])
    )
      return directions;
    heading = ahead[0];
  }
}
