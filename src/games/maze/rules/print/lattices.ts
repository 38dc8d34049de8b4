// The rooms of a square, a honeycomb and a round maze, before any wall is opened.
import { cos, sin } from '../../../../engine/exact-math';
import { range, type Point } from '../../../../core/geometry';
import type { Shape } from './options';

export interface Wall {
  /** The two rooms that it separates. An outer wall has only one. */
  rooms: number[];
  line: Point[];
}

export interface Lattice {
  middles: Point[];
  walls: Wall[];
  entrance: Wall;
  /** A round maze has no exit, because its goal is its middle. */
  exit?: Wall;
}

/** A sheet's height over its width. */
const UPRIGHT = 1.2;
const TURN = 2 * Math.PI;

const onCircle = (radius: number, angle: number) => ({
  x: radius * sin(angle),
  y: -radius * cos(angle),
});

/** Puts the same polygon around each middle. A side that two polygons share becomes one wall. */
function tiled(middles: Point[], corners: Point[]): Lattice {
  const walls = new Map<string, Wall>();
  middles.forEach(({ x, y }, room) =>
    corners.forEach((corner, index) => {
      const line = [corner, corners[(index + 1) % corners.length]].map((end) => ({
        x: x + end.x,
        y: y + end.y,
      }));
      const key = [line[0].x + line[1].x, line[0].y + line[1].y]
        .map((sum) => Math.round(8 * sum))
        .join();
      walls.set(key, { line, rooms: [...(walls.get(key)?.rooms ?? []), room] });
    }),
  );
  const heightOf = ({ line }: Wall) => line[0].y + line[1].y;
  const sidesOf = (room: number) =>
    [...walls.values()]
      .filter(({ rooms }) => rooms.includes(room))
      .sort((a, b) => heightOf(a) - heightOf(b));
  return {
    middles,
    walls: [...walls.values()],
    entrance: sidesOf(0)[0],
    exit: sidesOf(middles.length - 1).at(-1),
  };
}

function square(rooms: number): Lattice {
  const columns = Math.round(Math.sqrt(rooms / UPRIGHT));
  const middles = range(columns * Math.round(rooms / columns)).map((room) => ({
    x: room % columns,
    y: Math.floor(room / columns),
  }));
  return tiled(
    middles,
    range(4).map((corner) => onCircle(Math.SQRT1_2, (TURN * (corner + 0.5)) / 4)),
  );
}

function hex(rooms: number): Lattice {
  const columns = Math.round(Math.sqrt(rooms / UPRIGHT / 0.875));
  const middles = range(columns * Math.round(rooms / columns)).map((room) => ({
    x: 0.875 * (room % columns),
    y: Math.floor(room / columns) + ((room % columns) % 2) / 2,
  }));
  // The hexagon is very nearly regular, and its corners are simple fractions, so that neighbours' sides match.
  const far = 7 / 12;
  const near = 7 / 24;
  return tiled(
    middles,
    [
      [-near, -0.5],
      [near, -0.5],
      [far, 0],
      [near, 0.5],
      [-near, 0.5],
      [-far, 0],
    ].map(([x, y]) => ({ x, y })),
  );
}

/** The radius of the room in the middle of a round maze. */
const HUB = 1.3;

/** Puts rings around a central room. Where rooms would grow too wide, a ring has twice as many as the one inside it. */
function round(rooms: number): Lattice {
  const middles: Point[] = [{ x: 0, y: 0 }];
  const walls: Wall[] = [];
  const arc = (radius: number, from: number, to: number) =>
    range(5).map((part) => onCircle(radius, from + ((to - from) * part) / 4));
  let radius = HUB;
  let count = 8;
  let inner = { first: 0, count: 1 };
  const anglesOf = (index: number, of: number) =>
    [index - 0.5, index + 0.5].map((edge) => (TURN * (edge + 0.5)) / of);
  for (; middles.length + count / 2 < rooms; radius++) {
    if ((TURN * radius) / count > 1.7) count *= 2;
    const first = middles.length;
    for (const index of range(count)) {
      const [from, to] = anglesOf(index, count);
      middles.push(onCircle(radius + 0.5, (from + to) / 2));
      walls.push(
        {
          rooms: [first + index, inner.first + Math.floor((index * inner.count) / count)],
          line: arc(radius, from, to),
        },
        {
          rooms: [first + index, first + ((index + 1) % count)],
          line: [onCircle(radius, to), onCircle(radius + 1, to)],
        },
      );
    }
    inner = { first, count };
  }
  const rim = range(inner.count).map((index) => {
    const [from, to] = anglesOf(index, inner.count);
    return { rooms: [inner.first + index], line: arc(radius, from, to) };
  });
  return { middles, walls: [...walls, ...rim], entrance: rim[0] };
}

export const LATTICES: Record<Shape, (rooms: number) => Lattice> = { square, hex, round };
