// What a screen reader hears of a walker's place.
import { joined, say, sentences, type Phrase } from '../../../core/language/phrase';
import { holds, isTaken, SYMBOLS, TREASURES, type Level, type Place } from '../rules/journey/level';
import { exitsOf } from '../rules/journey/trip';
import { beside, placeOf, type Cell, type Maze } from '../rules/maze';

export const DIRECTION_NAMES = [
  say('maze.down'),
  say('maze.right'),
  say('maze.up'),
  say('maze.left'),
];

function bearingOf(maze: Maze, from: Cell, to: Cell) {
  const here = placeOf(maze, from);
  const there = placeOf(maze, to);
  return {
    columns: Math.abs(there.x - here.x),
    across: there.x < here.x ? say('maze.left') : say('maze.right'),
    rows: Math.abs(there.y - here.y),
    along: there.y < here.y ? say('maze.up') : say('maze.down'),
  };
}

export const describeExits = (maze: Maze, cell: Cell, exits: number[]) =>
  say('maze.spokenPlace', {
    exits: joined(
      exits.map((exit) => DIRECTION_NAMES[exit]),
      ', ',
    ),
    ...bearingOf(maze, cell, maze.end),
  });

const NAMES: Partial<Record<string, Phrase>> = {
  a: say('maze.thing.roundKey'),
  b: say('maze.thing.squareKey'),
  A: say('maze.thing.roundDoor'),
  B: say('maze.thing.squareDoor'),
  [SYMBOLS.ice]: say('maze.thing.ice'),
  [SYMBOLS.bridge]: say('maze.thing.bridge'),
  [SYMBOLS.lantern]: say('maze.thing.lantern'),
  ...Object.fromEntries(
    Array.from(SYMBOLS.portals, (portal) => [
      portal,
      say('maze.thing.portal', { number: Number(portal) }),
    ]),
  ),
  ...Object.fromEntries(
    Array.from(SYMBOLS.gates, (gate, way) => [
      gate,
      say('maze.thing.gate', { direction: DIRECTION_NAMES[way] }),
    ]),
  ),
};

export const nameOfThing = (symbol: string) => NAMES[symbol];

/** The open ways, what lies next to the walker, and where the guard, the portals and whatever is still to be found are. */
export function describePlace(level: Level, place: Place): Phrase {
  const { maze, things } = level;

  const near = DIRECTION_NAMES.flatMap((direction, way) => {
    const symbol = things.charAt(beside(maze, place.cell, way));
    const thing = NAMES[symbol];
    return thing && !isTaken(place, symbol) ? say('maze.spokenBeside', { direction, thing }) : [];
  });
  const far = (thing: Phrase | undefined, cell: Cell) =>
    thing && cell >= 0
      ? [say('maze.spokenFar', { thing, ...bearingOf(maze, place.cell, cell) })]
      : [];
  return sentences(
    describeExits(maze, place.cell, exitsOf(level, place)),
    ...near,
    ...far(say('maze.thing.guard'), place.guard),
    ...Array.from(things).flatMap((thing, cell) =>
      SYMBOLS.portals.includes(thing) && cell !== place.cell ? far(NAMES[thing], cell) : [],
    ),
    ...Array.from(TREASURES).flatMap((treasure) =>
      holds(place, treasure) ? [] : far(NAMES[treasure], things.indexOf(treasure)),
    ),
  );
}
