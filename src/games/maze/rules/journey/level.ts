// A level of the journey, and one step in it.
import { beside, DOWN, LEFT, placeOf, RIGHT, UP, type Cell, type Maze } from '../maze';

/** How a level is written. Keys open the door with their capital letter, and equal digits are a pair of portals. */
export const SYMBOLS = {
  keys: 'ab',
  doors: 'AB',
  /** In the order of the directions. */
  gates: 'v>^<',
  portals: '12',
  ice: '~',
  bridge: '+',
  lantern: 'L',
  guard: 'G',
};

/** What can be picked up, each a bit of `Place.bag`. */
export const TREASURES = SYMBOLS.keys + SYMBOLS.lantern;

export interface Level {
  maze: Maze;
  /** A symbol for each cell. */
  things: string;
}

/** All that decides what can happen next. */
export interface Place {
  cell: Cell;
  bag: number;
  /** -1 on a level without one. */
  guard: Cell;
}

/** `rows` are parted by slashes. */
export function levelFrom(rows: string): Level {
  const things = rows.replaceAll('/', '');
  const width = rows.indexOf('/');
  const walls = Uint8Array.from(things, (thing) => Number(thing === '#'));
  const start = things.indexOf('S');
  const end = things.indexOf('E');
  return { things, maze: { width, height: things.length / width, walls, start, end } };
}

export const startOf = ({ maze, things }: Level): Place => ({
  cell: maze.start,
  bag: 0,
  guard: things.indexOf(SYMBOLS.guard),
});

export const holds = ({ bag }: Place, treasure: string) =>
  (bag & (1 << TREASURES.indexOf(treasure))) !== 0;
/** A treasure that has been picked up is gone, and so is the door that a key opens. */
export function isTaken(place: Place, thing: string): boolean {
  const treasure = SYMBOLS.doors.includes(thing) ? thing.toLowerCase() : thing;
  return TREASURES.includes(treasure) && holds(place, treasure);
}

export const isCaught = ({ cell, guard }: Place) => cell === guard;
export const isDark = ({ things }: Level) => things.includes(SYMBOLS.lantern);

function canEnter({ things }: Level, place: Place, cell: Cell, direction: number): boolean {
  if (cell < 0 || things[cell] === '#') return false;
  const thing = things[cell];
  if (SYMBOLS.doors.includes(thing)) return holds(place, thing.toLowerCase());
  return !SYMBOLS.gates.includes(thing) || SYMBOLS.gates[direction] === thing;
}

/** He steps towards the walker, sideways if he can, and keeps to plain floor. */
function guardAfter({ maze, things }: Level, { cell, guard }: Place): Cell {
  const to = placeOf(maze, cell);
  const from = placeOf(maze, guard);
  const ways = [
    to.x > from.x && RIGHT,
    to.x < from.x && LEFT,
    to.y > from.y && DOWN,
    to.y < from.y && UP,
  ];
  const cells = ways.flatMap((way) => (way === false ? [] : beside(maze, guard, way)));
  return cells.find((next) => `.SG${TREASURES}`.includes(things[next])) ?? guard;
}

/**
 * Each place that one step passes. Ice, a bridge and a gate carry the walker straight on, and a portal to its twin.
 * There is none if the way is shut.
 */
export function step(level: Level, from: Place, direction: number): Place[] {
  const { maze, things } = level;
  const places: Place[] = [];
  let place = from;
  for (let isCarried = true; isCarried && !isCaught(place);) {
    const cell = beside(maze, place.cell, direction);
    if (!canEnter(level, place, cell, direction)) break;
    const thing = things[cell];
    const found = TREASURES.includes(thing) ? 1 << TREASURES.indexOf(thing) : 0;
    places.push((place = { ...place, cell, bag: place.bag | found }));
    if (SYMBOLS.portals.includes(thing))
      places.push(
        (place = { ...place, cell: things.indexOf(thing) + things.lastIndexOf(thing) - cell }),
      );
    isCarried = (SYMBOLS.ice + SYMBOLS.bridge + SYMBOLS.gates).includes(thing);
  }
  // Nobody stands on a bridge or in a gate.
  if (places.length === 0 || (SYMBOLS.bridge + SYMBOLS.gates).includes(things[place.cell]))
    return [];
  if (place.guard >= 0 && place.cell !== maze.end && !isCaught(place))
    places[places.length - 1] = { ...place, guard: guardAfter(level, place) };
  return places;
}
