// What several stored formats have in common.
import * as v from 'valibot';
import { count, integerIn, limit, listOfAtMost, numberIn } from '../../../../core/limits';
import { say } from '../../../../core/language/phrase';
import { isTurtle, RADIUS, requireWithinLimits } from './limits';
import { BOX_KINDS, COATS, ROUND_KINDS, SCENERIES } from './layout';
import { FULL_POWER } from '../physics/simulation';
import { MOST_RECTANGLES, MOST_TURTLES, TABLE } from './table';

export const MOST_ITEMS = MOST_RECTANGLES + 2 * MOST_TURTLES;
export const LONGEST_NAME = 40;

export const coordinate = numberIn({ min: -300_000, max: 300_000 });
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
export const par = integerIn({ min: 1, max: 1000 });

export const layout = v.pipe(
  v.array(
    v.variant('kind', [
      v.object({
        kind: v.picklist(BOX_KINDS),
        ...box.entries,
        turn: v.optional(integerIn({ min: 0, max: 3 })),
      }),
      v.object({ kind: v.picklist(ROUND_KINDS), ...onTable, radius: numberIn(RADIUS) }),
    ]),
  ),
  // Earlier releases held only the sum and the turtles to a limit, and what they stored has to open.
  limit((items) => {
    if (items.length > MOST_ITEMS || items.filter(isTurtle).length > MOST_TURTLES)
      requireWithinLimits(items);
  }),
  v.readonly(),
);

/** In earlier releases bumpers could throw a turtle out of all bounds. That must not cost the whole table. */
export const placeOrCentre = v.object({
  x: v.fallback(coordinate, 0),
  y: v.fallback(coordinate, 0),
});

export const positions = v.pipe(
  listOfAtMost(
    MOST_TURTLES,
    say('billiards.limit.turtles'),
    v.object({
      ...placeOrCentre.entries,
      coat: v.picklist(COATS),
      sunk: v.boolean(),
      shells: v.optional(v.array(count)),
    }),
  ),
  v.readonly(),
);

export const round = {
  layout,
  positions,
  turns: v.array(v.object({ before: positions, shot, penalties: count })),
};

/** The first version of a round called its positions so. */
export const lieRenamed = (data: unknown) => ({
  ...(data as object),
  positions: (data as { lie: unknown }).lie,
});
