// A go at one level of the journey.
import { distance } from '../../../../core/geometry';
import { beside, placeOf, type Cell } from '../maze';
import { stageOf } from './lands';
import { isCaught, isDark, holds, step, SYMBOLS, type Level, type Place } from './level';
import { placesOn } from './search';

export interface Trip {
  id: string;
  /** The directions of each move's steps. An undo takes a whole move back. */
  moves: number[][];
}

/** Cells that are seen in the dark, without the lantern and with it. */
const SIGHT = { groping: 1.5, lit: 3.2 };
const DIRECTIONS = [0, 1, 2, 3];

export const stepsOf = ({ moves }: Trip) => moves.flat().length;

export const placesOf = ({ id, moves }: Trip) => placesOn(stageOf(id), moves.flat()) ?? [];

export const placeNow = (trip: Trip) => placesOf(trip).at(-1) as Place;

export function endingOf(trip: Trip) {
  const place = placeNow(trip);
  return isCaught(place) ? 'lost' : place.cell === stageOf(trip.id).maze.end ? 'won' : undefined;
}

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
