// Lays a winding path out over a column of regions. All lengths are in rem.
import { distance, mix, range, type Point } from '../../core/geometry';
import { scatter } from '../../platform/scenery/drawing';

/** The least distance between two stops of a row, and from a stop to the map's side. */
const PITCH = 5.6;
const SIDE = 3.7;
/** How far the control points of a bend reach out. */
const BEND = 3.2;
const WOBBLE = 0.8;
const ROW = 7.2;
/** The room for a region's name, for the last stop, and for a caption under a stop. */
const ROOM = { name: 4.2, lastStop: 6.5, caption: 1.6 };
/** The sides that a prop may have. The large ones are placed first. */
const PROP_SIDES = [5.4, 4.2, 3];

/** A piece of the path, as the four points of a Bézier curve. */
export type Leg = [from: Point, out: Point, into: Point, to: Point];

export interface Region {
  top: number;
  bottom: number;
  stops: Point[];
}

export interface MapLayout {
  width: number;
  height: number;
  regions: Region[];
  /** The leg at each index leads from the stop before, or from the map's edge, to the stop with that index. */
  legs: Leg[];
  /** Half the height that a stop needs. */
  reach: number;
}

type Stop = Point & { heading: number };

function legBetween(from: Stop, to: Stop): Leg {
  const across = Math.abs(to.x - from.x);
  const isBend = from.heading !== to.heading;
  const out = isBend ? BEND : across / 2;
  const into = isBend ? BEND + across : across / 2;
  return [
    from,
    { x: from.x + from.heading * out, y: from.y },
    { x: to.x - to.heading * into, y: to.y },
    to,
  ];
}

/** `counts` has the number of stops in each region. */
export function layOutMap(
  width: number,
  counts: number[],
  { hasCaptions = false, hasLastStop = false } = {},
): MapLayout {
  const mostInRow = Math.max(2, 1 + Math.floor((width - 2 * SIDE) / PITCH));
  const caption = hasCaptions ? ROOM.caption : 0;
  const all: Stop[] = [];
  let y = 0;
  let heading = 1;
  const regions = counts.map((count) => {
    const top = y;
    const first = all.length;
    const rows = Math.ceil(count / mostInRow);
    y += ROOM.name;
    for (const row of range(rows)) {
      const inRow = Math.ceil((first + count - all.length) / (rows - row));
      for (const index of range(inRow)) {
        const along = inRow === 1 ? 0.5 : index / (inRow - 1);
        all.push({
          x: width / 2 + heading * (along - 0.5) * (width - 2 * SIDE),
          y: y + 0.44 * ROW + (index % 2 ? WOBBLE : -WOBBLE / 2),
          heading,
        });
      }
      y += ROW + caption;
      heading = -heading;
    }
    return { top, bottom: y, stops: all.slice(first) };
  });
  const legs = all.map((stop, index) =>
    legBetween(index > 0 ? all[index - 1] : { x: -1, y: stop.y - 1.5, heading: 1 }, stop),
  );
  if (hasLastStop) {
    legs.push(
      legBetween(all[all.length - 1], { x: width / 2, y: y + ROOM.lastStop - 2.6, heading }),
    );
    regions[regions.length - 1].bottom = y += ROOM.lastStop;
  }
  return { width, height: y, regions, legs, reach: 2.4 + caption };
}

function pointOn(leg: Point[], along: number): Point {
  if (leg.length === 1) return leg[0];
  const shorter = leg
    .slice(1)
    .map((to, index) => ({ x: mix(leg[index].x, to.x, along), y: mix(leg[index].y, to.y, along) }));
  return pointOn(shorter, along);
}

/** The middle of a square. */
export type Spot = Point & { side: number };

/** Finds room for props in a region, away from the path, the stops, the region's name and each other. */
export function spotsIn(
  { width, legs, reach }: MapLayout,
  { top, bottom, stops }: Region,
  salt: number,
): Spot[] {
  const taken = [
    ...legs
      .filter(([from, , , to]) => to.y > top - ROW && from.y < bottom)
      .flatMap((leg) => range(17).map((step) => ({ ...pointOn(leg, step / 16), radius: 0.7 }))),
    ...stops.flatMap(({ x, y }) => [
      { x, y, radius: 2.4 },
      { x, y: y + reach - 1.6, radius: 2 },
    ]),
    ...[-4.5, -1.5, 1.5, 4.5].map((across) => ({ x: width / 2 + across, y: top + 2, radius: 1.6 })),
  ];
  const spots: Spot[] = [];
  for (const side of PROP_SIDES) {
    for (const attempt of range(Math.round((width * (bottom - top)) / 2))) {
      const x = mix(side / 2, width - side / 2, scatter(attempt, salt, 1));
      const y = mix(top + side / 2, bottom - side / 2 - 0.3, scatter(attempt, salt, 2));
      if (taken.some((other) => distance(other, { x, y }) < other.radius + 0.45 * side)) continue;
      spots.push({ x, y, side });
      taken.push({ x, y, radius: 0.45 * side + 1.3 });
    }
  }
  return spots;
}
