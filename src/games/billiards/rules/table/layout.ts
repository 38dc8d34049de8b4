import { length, type Box, type Point } from '../../../../core/geometry';
import { offsetFrom, type Bar } from '../../../../physics/bars';
import { slanted, type Rectangle } from '../../../../physics/world';

/**
 * A `centre` is a wall that throws a turtle towards (0,0). Thorns send a turtle back, and cost a shot.
 * A `slant` is a wall along its box's diagonal. Gates are open while a turtle is on a switch.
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
/** A sleeper is a turtle that cannot be shot, only knocked. Burrows are joined in pairs, in the order of the layout. */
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
  /** Quarter turns anticlockwise. At 0, a current flows east and a slant rises to the right. */
  turn?: number;
};
export type CircleItem = Point & { kind: (typeof CIRCLE_KINDS)[number]; radius: number };
export type Item = BoxItem | CircleItem;

/** Everything on a table before the first shot. */
export type Layout = readonly Item[];

/** A scenery decides how a table is drawn. It changes no rule. */
export const SCENERIES = ['garden', 'beach', 'lake', 'wood'] as const;
export type Scenery = (typeof SCENERIES)[number];

export const COATS = ['green', 'sleepy', 'blue', 'yellow', 'pink'] as const;

export interface Turtle extends Point {
  coat: (typeof COATS)[number];
  sunk: boolean;
  /** The shells that it has picked up, as indices into the layout's shells. */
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

/** The walls that are parallel to the axes. The school exercise has no other kind of item. */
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

/** Everything that a turtle bounces off, except gates and bumpers. The walls of `solidsOf` come first. */
export const barriersOf = (layout: Layout): Rectangle[] => [
  ...solidsOf(layout),
  ...boxesOf(layout, 'slant').map((item) => slanted(barOf(item))),
];

/** The distance from a point to a barrier. It is 0 or less inside the barrier. */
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

/** Whether a turtle can be shot: it is still on the table, and is no sleeper. */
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

/** Equal layouts give the same text, whatever the order of their fields. */
export const fingerprintOf = (layout: Layout) =>
  JSON.stringify(layout, ['kind', 'x', 'y', 'width', 'height', 'radius', 'turn']);

/** Returns a mirror image. For each axis, -1 flips it and 1 leaves it as it is. */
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
