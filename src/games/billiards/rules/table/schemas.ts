// The parts that several stored formats share.
import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import {
  count,
  integerIn,
  limit,
  listOfAtMost,
  numberIn,
  requireAtMost,
} from '../../../../core/limits';
import { FULL_POWER } from '../physics/shot';
import { BOX_KINDS, CIRCLE_KINDS, COATS, SCENERIES, type Positions, type Turtle } from './layout';
import { isTurtle, RADIUS, requireWithinLimits } from './limits';
import {
  MOST_PONDS_AND_BUMPERS,
  MOST_RECTANGLES,
  MOST_SMALL_ITEMS,
  MOST_TURTLES,
  TABLE,
} from './table';

/** Earlier releases limited only the total and the turtles. A stored layout of this size may have any mix of items. */
export const MOST_ITEMS_OF_ANY_MIX = MOST_RECTANGLES + 2 * MOST_TURTLES;
const MOST_ITEMS = MOST_RECTANGLES + MOST_TURTLES + MOST_PONDS_AND_BUMPERS + MOST_SMALL_ITEMS;
export const LONGEST_NAME = 40;
const FARTHEST = 300_000;

export const coordinate = numberIn({ min: -FARTHEST, max: FARTHEST });
const side = numberIn({ min: 1, max: 100_000 });
export const point = v.object({ x: coordinate, y: coordinate });
export const box = v.object({ ...point.entries, width: side, height: side });

const onTable = {
  x: numberIn({ min: TABLE.x, max: -TABLE.x }),
  y: numberIn({ min: TABLE.y, max: -TABLE.y }),
};

export const speed = numberIn({ min: -2 * FULL_POWER, max: 2 * FULL_POWER });
export const shot = v.object({ turtle: count, vx: speed, vy: speed });
export const scenery = v.picklist(SCENERIES);
export const tableName = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

const item = v.variant('kind', [
  v.object({
    kind: v.picklist(BOX_KINDS),
    ...box.entries,
    turn: v.optional(integerIn({ min: 0, max: 3 })),
  }),
  v.object({ kind: v.picklist(CIRCLE_KINDS), ...onTable, radius: numberIn(RADIUS) }),
]);

export const layoutOfAtMost = (most: number) =>
  v.pipe(listOfAtMost(most, say('billiards.items'), item), v.readonly());

export const layout = v.pipe(
  layoutOfAtMost(MOST_ITEMS),
  limit((items) => {
    if (items.length > MOST_ITEMS_OF_ANY_MIX || items.filter(isTurtle).length > MOST_TURTLES)
      requireWithinLimits(items);
  }),
);

/** In earlier releases, bumpers could throw a turtle out of all bounds. It is put at 0, so that the save still opens. */
const coordinateOrZero = (value: unknown) =>
  typeof value === 'number' && Math.abs(value) <= FARTHEST ? value : 0;

const storedCoordinate = v.pipe(v.optional(v.unknown(), 0), v.transform(coordinateOrZero));
export const pointOrCentre = v.object({ x: storedCoordinate, y: storedCoordinate });

const isShellIndex = (value: number) => Number.isSafeInteger(value) && value >= 0;

/** Throws an error, which a format reports as damage, unless this is a turtle. */
function readTurtle({ x, y, coat, sunk, shells }: Turtle): Turtle {
  if (!COATS.includes(coat) || typeof sunk !== 'boolean' || shells?.every(isShellIndex) === false)
    throw new TypeError('This is not a turtle.');
  const turtle = { x: coordinateOrZero(x), y: coordinateOrZero(y), coat, sunk };
  return shells ? { ...turtle, shells } : turtle;
}

/** A link can hold 100,000 turtles in all its turns. Valibot would take too long over them, so plain code reads each. */
export const positions = v.pipe(
  v.custom<Turtle[]>(Array.isArray),
  v.transform((turtles): Positions => {
    requireAtMost(turtles.length, MOST_TURTLES, say('billiards.limit.turtles'));
    const shellCount = turtles.reduce((sum, { shells }) => sum + (shells?.length ?? 0), 0);
    requireAtMost(shellCount, MOST_ITEMS_OF_ANY_MIX, say('billiards.shells'));
    return turtles.map(readTurtle);
  }),
);
