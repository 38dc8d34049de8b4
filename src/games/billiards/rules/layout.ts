import { contains, type Box, type Point } from '../../../core/geometry';

/** `centre` is the wall that throws a turtle towards (0,0). Thorns send it back, at the cost of a shot. */
export const BOX_KINDS = ['wall', 'centre', 'sand', 'ice', 'thorns'] as const;
/** A sleeper cannot be shot, only knocked. */
export const ROUND_KINDS = ['pond', 'bumper', 'turtle', 'sleeper'] as const;

export type BoxItem = Box & { kind: (typeof BOX_KINDS)[number] };
export type RoundItem = Point & { kind: (typeof ROUND_KINDS)[number]; radius: number };
export type Item = BoxItem | RoundItem;

/** Everything on a table before the first shot. */
export type Layout = readonly Item[];

export const COATS = ['green', 'sleepy', 'blue', 'yellow'] as const;

export interface Turtle extends Point {
  coat: (typeof COATS)[number];
  sunk: boolean;
}

/** Where the turtles lie between two shots. */
export type Positions = readonly Turtle[];

/** A velocity and never an angle, since sines differ between browsers. */
export interface Shot {
  turtle: number;
  vx: number;
  vy: number;
}

export const isBox = (item: Item): item is BoxItem => 'width' in item;
export const isRound = (item: Item): item is RoundItem => 'radius' in item;

export const wallsFrom = (rectangles: readonly Box[]): Layout =>
  rectangles.map(({ x, y, width, height }) => ({ kind: 'wall', x, y, width, height }));

export const solidsOf = (layout: Layout) =>
  layout.filter(isBox).filter(({ kind }) => kind === 'wall' || kind === 'centre');

export const zonesOf = (layout: Layout) =>
  layout.filter(isBox).filter(({ kind }) => kind !== 'wall' && kind !== 'centre');

/** Where zones overlap, the one that was drawn last lies on top. */
export function groundAt(zones: BoxItem[], { x, y }: Point): BoxItem['kind'] | 'felt' {
  let ground: BoxItem['kind'] | 'felt' = 'felt';
  for (const zone of zones) if (contains(zone, x, y)) ground = zone.kind;
  return ground;
}

export function firstPositions(layout: Layout): Positions {
  return layout.flatMap(({ kind, x, y }) =>
    kind === 'turtle' || kind === 'sleeper'
      ? [{ x, y, coat: kind === 'turtle' ? 'green' : 'sleepy', sunk: false } as const]
      : [],
  );
}
