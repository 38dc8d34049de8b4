// The texts that tell a screen reader where the walker is.
import { joined, say, sentences, type Phrase } from '../../../core/language/phrase';
import { holds, isTaken, SYMBOLS, PICKUPS, type Level, type Place } from '../rules/journey/level';
import { exitsOf } from '../rules/journey/steering';
import { neighbour, positionOf, type Cell, type Maze } from '../rules/maze';

export const DIRECTION_NAMES = [
  say('maze.down'),
  say('maze.right'),
  say('maze.up'),
  say('maze.left'),
];

function bearingOf(maze: Maze, from: Cell, to: Cell) {
  const here = positionOf(maze, from);
  const there = positionOf(maze, to);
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
    Array.from(SYMBOLS.gates, (gate, index) => [
      gate,
      say('maze.thing.gate', { direction: DIRECTION_NAMES[index] }),
    ]),
  ),
};

export const nameOfThing = (symbol: string) => NAMES[symbol];

/**
 * Names the open directions and what is next to the walker. Then it says where the guard, the portals and the remaining
 * keys and lantern are.
 */
export function describePlace(level: Level, place: Place): Phrase {
  const { maze, things } = level;

  const near = DIRECTION_NAMES.flatMap((direction, index) => {
    const symbol = things.charAt(neighbour(maze, place.cell, index));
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
    ...Array.from(PICKUPS).flatMap((pickup) =>
      holds(place, pickup) ? [] : far(NAMES[pickup], things.indexOf(pickup)),
    ),
  );
}
