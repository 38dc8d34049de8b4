import { length, type Box, type Point } from '../../../../core/geometry';
import { offsetFrom, type Bar } from '../../../../physics/bars';
import { slanted, type Rectangle } from '../../../../physics/world';

/**
 * `centre` is the wall that throws a turtle towards (0,0). Thorns send it back, at the cost of a shot.
 * A slant lies along its box's diagonal. Gates are open while a turtle is on a switch.
 */
export const BOX_KINDS = [
  'wall',
  'centre',
  'sand',
  'ice',
  'thorns',
  'slant',
  'current',
  'gate',
] as const;
/** A sleeper cannot be shot, only knocked. Burrows are joined in twos, in the order of the layout. */
export const CIRCLE_KINDS = [
  'pond',
  'bumper',
  'turtle',
  'sleeper',
  'switch',
  'burrow',
  'shell',
] as const;

export type BoxItem = Box & {
  kind: (typeof BOX_KINDS)[number];
  /** Quarter turns anticlockwise: of a current from flowing east, and of a slant from rising. */
  turn?: number;
};
export type CircleItem = Point & { kind: (typeof CIRCLE_KINDS)[number]; radius: number };
export type Item = BoxItem | CircleItem;

/** Everything on a table before the first shot. */
export type Layout = readonly Item[];

/** How a table is drawn. It changes no rule. */
export const SCENERIES = ['garden', 'beach', 'lake', 'wood'] as const;
export type Scenery = (typeof SCENERIES)[number];

export const COATS = ['green', 'sleepy', 'blue', 'yellow', 'pink'] as const;

export interface Turtle extends Point {
  coat: (typeof COATS)[number];
  sunk: boolean;
  /** The shells that it has picked up, counted among the layout's shells. */
  shells?: number[];
}

/** Where the turtles lie between two shots. */
export type Positions = readonly Turtle[];

const SLANT_RADIUS = 8;

const FLOWS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const isBox = (item: Item): item is BoxItem => 'width' in item;
export const isCircle = (item: Item): item is CircleItem => 'radius' in item;

export const circlesOf = (layout: Layout, wanted: CircleItem['kind']) =>
  layout.filter(isCircle).filter(({ kind }) => kind === wanted);

export const boxesOf = (layout: Layout, ...kinds: BoxItem['kind'][]) =>
  layout.filter(isBox).filter(({ kind }) => kinds.includes(kind));

export const wallsFrom = (rectangles: readonly Box[]): Layout =>
  rectangles.map(({ x, y, width, height }) => ({ kind: 'wall', x, y, width, height }));

/** The upright walls, which are all that the school exercise knows. */
export const solidsOf = (layout: Layout) => boxesOf(layout, 'wall', 'centre');

export const zonesOf = (layout: Layout) => boxesOf(layout, 'sand', 'ice', 'thorns', 'current');

export const flowOf = ({ turn = 0 }: BoxItem) => FLOWS[turn];

export const barOf = ({ x, y, width, height, turn = 0 }: BoxItem): Bar => ({
  x,
  y,
  width,
  height,
  rises: turn % 2 === 0,
  radius: SLANT_RADIUS,
});

/** All that a turtle bounces off, but for gates and bumpers. The upright walls come first. */
export const barriersOf = (layout: Layout): Rectangle[] => [
  ...solidsOf(layout),
  ...boxesOf(layout, 'slant').map((item) => slanted(barOf(item))),
];

/** How far a place is from a barrier. 0 or less inside it. */
export function gapTo(barrier: Rectangle, { x, y }: Point): number {
  if (barrier.bar) {
    const offset = offsetFrom(barrier.bar, x, y);
    return length(offset.x, offset.y) - barrier.bar.radius;
  }
  return length(
    Math.max(0, barrier.x - x, x - barrier.x - barrier.width),
    Math.max(0, barrier.y - y, y - barrier.y - barrier.height),
  );
}

/** Whether it is still on the table, and can be shot. */
export const isAwake = ({ coat, sunk }: Turtle) => coat !== 'sleepy' && !sunk;

export const shellsTaken = (positions: Positions) =>
  positions.flatMap(({ shells }) => shells ?? []);

export function firstPositions(layout: Layout): Positions {
  return layout.flatMap(({ kind, x, y }) =>
    kind === 'turtle' || kind === 'sleeper'
      ? [{ x, y, coat: kind === 'turtle' ? 'green' : 'sleepy', sunk: false } as const]
      : [],
  );
}

export const boundsOf = (item: Item): Box =>
  isBox(item)
    ? item
    : {
        x: item.x - item.radius,
        y: item.y - item.radius,
        width: 2 * item.radius,
        height: 2 * item.radius,
      };

/** The same text for the same layout, however it was stored. */
export const fingerprintOf = (layout: Layout) =>
  JSON.stringify(layout, ['kind', 'x', 'y', 'width', 'height', 'radius', 'turn']);

/** The mirror image: -1 turns an axis round, and 1 leaves it. */
export function mirrored(layout: Layout, across: number, up: number): Layout {
  return layout.map((item) => {
    if (isCircle(item)) return { ...item, x: across * item.x + 0, y: up * item.y + 0 };
    const { kind, turn = 0, width, height } = item;
    const isTurnedRound = (turn % 2 === 0 ? across : up) < 0;
    return {
      ...item,
      x: across * item.x - (across < 0 ? width : 0),
      y: up * item.y - (up < 0 ? height : 0),
      ...(kind === 'slant' && across !== up && { turn: (turn + 1) % 2 }),
      ...(kind === 'current' && isTurnedRound && { turn: (turn + 2) % 4 }),
    };
  });
}
