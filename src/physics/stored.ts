import * as v from 'valibot';
import { fromBase64, toBase64 } from '../core/bytes';
import { numberIn } from '../core/limits';
import { SNAPSHOT_FIELDS, World, type Snapshot } from './world';

const LARGEST = 4000;
const FASTEST = 1000;

const place = numberIn({ min: -LARGEST, max: LARGEST });
const side = numberIn({ min: 1, max: LARGEST });
const box = v.object({ x: place, y: place, width: side, height: side });
const pull = numberIn({ min: -2, max: 2 });

/** Little-endian doubles as Base64: exact, and a third of the size of decimals. */
const doubles = v.pipe(
  v.string(),
  v.transform((text) => new Float64Array(fromBase64(text).buffer)),
);

function areSound({ discs, bounds }: Snapshot): boolean {
  let covered = 0;
  for (let at = 0; at < discs.length; at += SNAPSHOT_FIELDS) {
    const [x, y, earlierX, earlierY, radius, mass, bounce, tag] = discs.subarray(
      at,
      at + SNAPSHOT_FIELDS,
    );
    const isInside =
      x >= bounds.x &&
      y >= bounds.y &&
      x <= bounds.x + bounds.width &&
      y <= bounds.y + bounds.height;
    const speed = Math.abs(x - earlierX) + Math.abs(y - earlierY);
    if (!(
      isInside &&
      speed <= FASTEST &&
      radius >= 1 &&
      mass >= 0.01 &&
      bounce <= 1 &&
      Number.isInteger(tag) &&
      tag >= 0
    ))
      return false;
    covered += Math.PI * radius * radius;
  }
  return covered <= bounds.width * bounds.height;
}

export function worldSchema(mostDiscs: number, mostRectangles: number) {
  return v.pipe(
    v.object({
      bounds: box,
      laws: v.object({ gravityX: pull, gravityY: pull, restitution: numberIn({ min: 0, max: 1 }) }),
      rectangles: v.pipe(v.array(box), v.maxLength(mostRectangles)),
      discs: v.pipe(
        doubles,
        v.check((discs) => discs.length <= mostDiscs * SNAPSHOT_FIELDS),
      ),
      impulses: v.pipe(
        doubles,
        v.check((impulses) => impulses.every((value) => Math.abs(value) < 1e9)),
      ),
    }),
    v.check((snapshot) => areSound(snapshot)),
    v.transform((snapshot) => new World(snapshot.bounds).load(snapshot)),
  );
}

export function plainWorld(world: World) {
  const { discs, impulses, ...rest } = world.save();
  const packed = ({ buffer }: Float64Array) => toBase64(new Uint8Array(buffer));
  return { ...rest, discs: packed(discs), impulses: packed(impulses) };
}
