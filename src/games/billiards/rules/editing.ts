import { clamp, contains, distance, type Box, type Point } from '../../../core/geometry';
import { requireAtMost } from '../../../core/limits';
import { say, type Phrase } from '../../../core/phrase';
import {
  BOX_KINDS,
  firstPositions,
  groundAt,
  isBox,
  isRound,
  solidsOf,
  zonesOf,
  type BoxItem,
  type Item,
  type Layout,
  type RoundItem,
} from './layout';
import { Obstacles } from './obstacles';
import {
  MOST_PONDS_AND_BUMPERS,
  MOST_RECTANGLES,
  MOST_TURTLES,
  TABLE,
  TURTLE_RADIUS,
} from './table';

export const SNAP = 10;
export const RADIUS = { min: 10, max: 120 };

const HAIR = 1e-9;
const FIRST_RADIUS = { pond: 30, bumper: 30, turtle: TURTLE_RADIUS, sleeper: TURTLE_RADIUS };

const snapped = (value: number, grid: number) => grid * Math.round(value / grid) + 0;
const onTable = ({ x, y }: Point, grid: number, margin = 0) => ({
  x: clamp(snapped(x, grid), TABLE.x + margin, -TABLE.x - margin),
  y: clamp(snapped(y, grid), TABLE.y + margin, -TABLE.y - margin),
});

export const isBoxKind = (kind: Item['kind']): kind is BoxItem['kind'] =>
  BOX_KINDS.some((each) => each === kind);
export const isTurtle = ({ kind }: Item) => kind === 'turtle' || kind === 'sleeper';

const LIMITS = [
  { what: say('billiards.rectangles'), most: MOST_RECTANGLES, counts: isBox },
  { what: say('billiards.limit.turtles'), most: MOST_TURTLES, counts: isTurtle },
  {
    what: say('billiards.pondsAndBumpers'),
    most: MOST_PONDS_AND_BUMPERS,
    counts: ({ kind }: Item) => kind === 'pond' || kind === 'bumper',
  },
];

export function requireWithinLimits(layout: Layout): void {
  for (const { what, most, counts } of LIMITS)
    requireAtMost(layout.filter(counts).length, most, what);
}

/** The limit that one more item like this one would pass, if any. */
export const limitReached = (layout: Layout, item: Item) =>
  LIMITS.find(({ most, counts }) => counts(item) && layout.filter(counts).length >= most)?.most;

export const boundsOf = (item: Item): Box =>
  isBox(item)
    ? item
    : {
        x: item.x - item.radius,
        y: item.y - item.radius,
        width: 2 * item.radius,
        height: 2 * item.radius,
      };

export function boxBetween(kind: BoxItem['kind'], from: Point, to: Point, grid: number): BoxItem {
  const [a, b] = [onTable(from, grid), onTable(to, grid)];
  const [width, height] = [
    Math.max(grid, Math.abs(a.x - b.x)),
    Math.max(grid, Math.abs(a.y - b.y)),
  ];
  return {
    kind,
    x: Math.min(a.x, b.x, -TABLE.x - width),
    y: Math.min(a.y, b.y, -TABLE.y - height),
    width,
    height,
  };
}

/** An item of the usual size, for a tap. */
export function itemAt(kind: Item['kind'], at: Point, grid: number): Item {
  if (isBoxKind(kind))
    return boxBetween(kind, { x: at.x - 40, y: at.y - 20 }, { x: at.x + 40, y: at.y + 20 }, grid);
  return { kind, ...onTable(at, grid, TURTLE_RADIUS), radius: FIRST_RADIUS[kind] };
}

export function moved(item: Item, by: Point, grid: number): Item {
  if (isRound(item))
    return { ...item, ...onTable({ x: item.x + by.x, y: item.y + by.y }, grid, TURTLE_RADIUS) };
  return {
    ...item,
    x: clamp(snapped(item.x + by.x, grid), TABLE.x, -TABLE.x - item.width),
    y: clamp(snapped(item.y + by.y, grid), TABLE.y, -TABLE.y - item.height),
  };
}

/** A box's corners, each two places from its opposite, or one point on a circle's rim. */
export function handlesOf(item: Item): Point[] {
  if (isRound(item)) return isTurtle(item) ? [] : [{ x: item.x + item.radius, y: item.y }];
  return [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([right, top]) => ({ x: item.x + right * item.width, y: item.y + top * item.height }));
}

export function resized(item: Item, handle: number, to: Point, grid: number): Item {
  if (isBox(item)) return boxBetween(item.kind, handlesOf(item)[(handle + 2) % 4], to, grid);
  return {
    ...item,
    radius: clamp(snapped(distance(item, to), Math.ceil(grid / 2)), RADIUS.min, RADIUS.max),
  } satisfies RoundItem;
}

/** The smallest item at a point, so that what lies on a large one can be picked. -1 for none. */
export function indexAt(layout: Layout, at: Point, slack: number): number {
  const area = (index: number) => boundsOf(layout[index]).width * boundsOf(layout[index]).height;
  const under = [...layout.keys()].filter((index) =>
    contains(boundsOf(layout[index]), at.x, at.y, slack),
  );
  return under.sort((a, b) => area(a) - area(b)).at(0) ?? -1;
}

/** Why the table cannot be played yet. */
export function faultOf(layout: Layout): Phrase | undefined {
  const positions = firstPositions(layout);
  if (
    !positions.some(({ coat }) => coat === 'green') ||
    !layout.some(({ kind }) => kind === 'pond')
  )
    return say('billiards.needsTurtleAndPond');
  const obstacles = new Obstacles(solidsOf(layout));
  const hard = layout.filter(isRound).filter(({ kind }) => kind !== 'pond');
  const crowded = hard.find(
    (item) =>
      isTurtle(item) &&
      (!contains(TABLE, item.x, item.y, HAIR - TURTLE_RADIUS) ||
        obstacles.touches(item.x, item.y) ||
        hard.some(
          (other) =>
            other !== item &&
            distance(item, other) <
              TURTLE_RADIUS + (isTurtle(other) ? TURTLE_RADIUS : other.radius),
        )),
  );
  if (crowded) return say('billiards.turtleHasNoRoom', crowded);
  const zones = zonesOf(layout);
  const pricked = positions.find((turtle) => groundAt(zones, turtle) === 'thorns');
  if (pricked) return say('billiards.turtleOnThorns', pricked);
  const covered = layout
    .filter(isRound)
    .find((item) => item.kind === 'pond' && !obstacles.freeNear(item, item.radius));
  return covered && say('billiards.pondIsCovered', covered);
}
