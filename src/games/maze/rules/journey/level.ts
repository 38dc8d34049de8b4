// The layout of a level of the journey, and what one step in it does.
import { neighbour, DOWN, LEFT, positionOf, RIGHT, UP, type Cell, type Maze } from '../maze';

/** The symbols of a level. A key opens the door with its capital letter, and equal digits are a pair of portals. */
export const SYMBOLS = {
  keys: 'ab',
  doors: 'AB',
  /** A gate's index here is the direction in which it can be passed. */
  gates: 'v>^<',
  portals: '12',
  ice: '~',
  bridge: '+',
  lantern: 'L',
  guard: 'G',
};

/** The things that can be picked up. Each has one bit in `Place.bag`. */
export const PICKUPS = SYMBOLS.keys + SYMBOLS.lantern;

export interface Level {
  maze: Maze;
  /** One symbol for each cell. */
  things: string;
}

/** Where the walker is, and everything else that decides what can happen next. */
export interface Place {
  cell: Cell;
  bag: number;
  /** The guard's cell, or -1 on a level without a guard. */
  guard: Cell;
}

/** Reads a layout whose rows are separated by slashes. */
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

export const holds = ({ bag }: Place, pickup: string) =>
  (bag & (1 << PICKUPS.indexOf(pickup))) !== 0;
/** Whether a thing has left the level: a key or lantern that the walker holds, or the door that such a key opens. */
export function isTaken(place: Place, thing: string): boolean {
  const pickup = SYMBOLS.doors.includes(thing) ? thing.toLowerCase() : thing;
  return PICKUPS.includes(pickup) && holds(place, pickup);
}

export const isCaught = ({ cell, guard }: Place) => cell === guard;
export const isDark = ({ things }: Level) => things.includes(SYMBOLS.lantern);

function canEnter({ things }: Level, place: Place, cell: Cell, direction: number): boolean {
  if (cell < 0 || things[cell] === '#') return false;
  const thing = things[cell];
  if (SYMBOLS.doors.includes(thing)) return holds(place, thing.toLowerCase());
  return !SYMBOLS.gates.includes(thing) || SYMBOLS.gates[direction] === thing;
}

/** The guard steps towards the walker, sideways if he can. He does not enter doors, gates, ice, bridges or portals. */
function guardAfter({ maze, things }: Level, { cell, guard }: Place): Cell {
  const to = positionOf(maze, cell);
  const from = positionOf(maze, guard);
  const directions = [
    to.x > from.x && RIGHT,
    to.x < from.x && LEFT,
    to.y > from.y && DOWN,
    to.y < from.y && UP,
  ];
  const cells = directions.flatMap((each) => (each === false ? [] : neighbour(maze, guard, each)));
  return cells.find((next) => `.SG${PICKUPS}`.includes(things[next])) ?? guard;
}

/**
 * Returns each place that one step passes, or an empty list if the step is blocked. Ice, a bridge and a gate carry the
 * walker straight on, and a portal carries it to its twin.
 */
export function step(level: Level, from: Place, direction: number): Place[] {
  const { maze, things } = level;
  const places: Place[] = [];
  let place = from;
  for (let isCarried = true; isCarried && !isCaught(place);) {
    const cell = neighbour(maze, place.cell, direction);
    if (!canEnter(level, place, cell, direction)) break;
    const thing = things[cell];
    const found = PICKUPS.includes(thing) ? 1 << PICKUPS.indexOf(thing) : 0;
    places.push((place = { ...place, cell, bag: place.bag | found }));
    if (SYMBOLS.portals.includes(thing))
      places.push(
        (place = { ...place, cell: things.indexOf(thing) + things.lastIndexOf(thing) - cell }),
      );
    isCarried = (SYMBOLS.ice + SYMBOLS.bridge + SYMBOLS.gates).includes(thing);
  }
  // A step may not end on a bridge or in a gate.
  if (places.length === 0 || (SYMBOLS.bridge + SYMBOLS.gates).includes(things[place.cell]))
    return [];
  if (place.guard >= 0 && place.cell !== maze.end && !isCaught(place))
    places[places.length - 1] = { ...place, guard: guardAfter(level, place) };
  return places;
}
