import * as v from 'valibot';
import { fromBase64, toBase64 } from '../core/bytes';
import { contains, range, type Box } from '../core/geometry';
import { count, limit, numberIn } from '../core/limits';
import { Grid } from './grid';
import { CELL_SIDE } from './walls';
import { SNAPSHOT_FIELDS, World } from './world';

const LARGEST = 4000;
const FASTEST = 1000;
const HARDEST_BOUNCE = 2;
/** The playground's bricks put at most nine into a cell. */
const MOST_RECTANGLES_IN_A_CELL = 16;
/** In characters, which is enough for about 47,000 contacts. */
const LONGEST_IMPULSES = 2_000_000;
/** The index of the mass among a disc's fields in a snapshot. */
const MASS = 5;

const place = numberIn({ min: -LARGEST, max: LARGEST });
const side = numberIn({ min: 1, max: LARGEST });
const box = v.object({ x: place, y: place, width: side, height: side });
const gravity = numberIn({ min: -2, max: 2 });

/** Little-endian doubles in Base64. That is exact, and a third of the size of decimal text. */
const doubles = v.pipe(
  v.string(),
  v.transform((text) => new Float64Array(fromBase64(text).buffer)),
);

function areValidDiscs(discs: Float64Array): boolean {
  for (let at = 0; at < discs.length; at += SNAPSHOT_FIELDS) {
    const [, , , , radius, mass, bounce, tag] = discs.subarray(at, at + SNAPSHOT_FIELDS);
    const isPhysical = radius >= 1 && radius <= LARGEST && mass >= 0.01 && bounce <= HARDEST_BOUNCE;
    if (!(isPhysical && Number.isInteger(tag) && tag >= 0)) return false;
  }
  return true;
}

/** A disc that has run away is stopped in the middle of the field, so that it does not cost the player the whole save. */
function withRunawaysReset(world: World): World {
  const { x, y, width, height } = world.bounds;
  for (let disc = 0; disc < world.count; disc++) {
    const centre = world.centre(disc);
    if (!(contains(world.bounds, centre.x, centre.y, LARGEST) && world.speed(disc) <= FASTEST))
      world.place(disc, x + width / 2, y + height / 2, 0, 0);
  }
  return world;
}

/** The fraction of the field that the discs would cover, laid side by side. */
export const coverOf = (world: World) =>
  range(world.count).reduce((sum, disc) => sum + Math.PI * world.radius(disc) ** 2, 0) /
  (world.bounds.width * world.bounds.height);

/**
 * Stored impulses only give a pile a good start, and it finds them again within a few steps. Only discs that are heaped
 * on one spot have more than the limit, and then the impulses are dropped unread.
 */
const impulses = v.pipe(
  v.string(),
  v.transform((text) => (text.length > LONGEST_IMPULSES ? '' : text)),
  doubles,
  v.check((values) => values.every((value) => Math.abs(value) < 1e9)),
);

/** No game stacks its rectangles. Indexing many that lie on each other would take seconds. */
function areSpreadOut(bounds: Box, rectangles: Box[]): boolean {
  const grid = new Grid();
  grid.shape(bounds, CELL_SIDE);
  const counts = new Uint8Array(grid.columns * grid.rows);
  for (const { x, y, width, height } of rectangles) {
    grid.area.set([x, y, x + width, y + height]);
    grid.cover();
    const [left, top, right, bottom] = grid.range;
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++)
        if (++counts[row * grid.columns + column] > MOST_RECTANGLES_IN_A_CELL) return false;
  }
  return true;
}

/** `requireCounts` throws if there are more discs or rectangles than the game allows. It is called before they are read. */
export function worldSchema(
  requireCounts: (moving: number, fixed: number, rectangles: number) => void,
) {
  return v.pipe(
    v.object({
      bounds: box,
      laws: v.object({
        gravityX: gravity,
        gravityY: gravity,
        restitution: numberIn({ min: 0, max: 1 }),
      }),
      rectangles: v.pipe(
        v.custom<unknown[]>(Array.isArray),
        limit((rectangles) => requireCounts(0, 0, rectangles.length)),
        v.array(box),
      ),
      discs: v.pipe(
        doubles,
        limit((discs) => {
          let fixed = 0;
          for (let at = MASS; at < discs.length; at += SNAPSHOT_FIELDS)
            if (discs[at] === Infinity) fixed++;
          requireCounts(discs.length / SNAPSHOT_FIELDS - fixed, fixed, 0);
        }),
        v.check((discs) => areValidDiscs(discs)),
      ),
      impulses,
      calm: v.optional(count),
    }),
    v.check(({ bounds, rectangles }) => areSpreadOut(bounds, rectangles)),
    v.transform((snapshot) => withRunawaysReset(new World(snapshot.bounds).load(snapshot))),
  );
}

export function plainWorld(world: World) {
  const { discs, impulses, ...rest } = world.save();
  const packed = ({ buffer }: Float64Array) => toBase64(new Uint8Array(buffer));
  return { ...rest, discs: packed(discs), impulses: packed(impulses) };
}
