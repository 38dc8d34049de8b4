import * as v from 'valibot';
import { fromBase64, toBase64 } from '../core/bytes';
import { contains, range } from '../core/geometry';
import { count, limit, numberIn } from '../core/limits';
import { SNAPSHOT_FIELDS, World } from './world';

const LARGEST = 4000;
const FASTEST = 1000;
const HARDEST_BOUNCE = 2;
/** Its place among a disc's fields in a snapshot. */
const MASS = 5;

const place = numberIn({ min: -LARGEST, max: LARGEST });
const side = numberIn({ min: 1, max: LARGEST });
const box = v.object({ x: place, y: place, width: side, height: side });
const pull = numberIn({ min: -2, max: 2 });

/** Little-endian doubles as Base64: exact, and a third of the size of decimals. */
const doubles = v.pipe(
  v.string(),
  v.transform((text) => new Float64Array(fromBase64(text).buffer)),
);

function areSound(discs: Float64Array): boolean {
  for (let at = 0; at < discs.length; at += SNAPSHOT_FIELDS) {
    const [, , , , radius, mass, bounce, tag] = discs.subarray(at, at + SNAPSHOT_FIELDS);
    const hasBody = radius >= 1 && radius <= LARGEST && mass >= 0.01 && bounce <= HARDEST_BOUNCE;
    if (!(hasBody && Number.isInteger(tag) && tag >= 0)) return false;
  }
  return true;
}

/** One disc that has run away must not cost the player the whole field: it stops in the middle. */
function withStraysBack(world: World): World {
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

/** `requireCounts` refuses more discs or rectangles than the game allows, before any is built. */
export function worldSchema(
  requireCounts: (moving: number, fixed: number, rectangles: number) => void,
) {
  return v.pipe(
    v.object({
      bounds: box,
      laws: v.object({ gravityX: pull, gravityY: pull, restitution: numberIn({ min: 0, max: 1 }) }),
      rectangles: v.array(box),
      discs: v.pipe(
        doubles,
        v.check((discs) => areSound(discs)),
      ),
      impulses: v.pipe(
        doubles,
        v.check((impulses) => impulses.every((value) => Math.abs(value) < 1e9)),
      ),
      calm: v.optional(count),
    }),
    limit(({ discs, rectangles }) => {
      const fixed = discs.filter(
        (value, at) => at % SNAPSHOT_FIELDS === MASS && value === Infinity,
      ).length;
      requireCounts(discs.length / SNAPSHOT_FIELDS - fixed, fixed, rectangles.length);
    }),
    v.transform((snapshot) => withStraysBack(new World(snapshot.bounds).load(snapshot))),
  );
}

export function plainWorld(world: World) {
  const { discs, impulses, ...rest } = world.save();
  const packed = ({ buffer }: Float64Array) => toBase64(new Uint8Array(buffer));
  return { ...rest, discs: packed(discs), impulses: packed(impulses) };
}
