import { clamp, contains, distance, type Point } from '../../../../core/geometry';
import { DEFAULT_RADIUS } from '../table/items';
import {
  boundsOf,
  BOX_KINDS,
  isBox,
  isCircle,
  type BoxItem,
  type CircleItem,
  type Item,
  type Layout,
} from '../table/layout';
import { isTurtle, RADIUS } from '../table/limits';
import { TABLE, TURTLE_RADIUS } from '../table/table';

export const SNAP = 10;

const snapped = (value: number, grid: number) => grid * Math.round(value / grid) + 0;
const onTable = ({ x, y }: Point, grid: number, margin = 0) => ({
  x: clamp(snapped(x, grid), TABLE.x + margin, -TABLE.x - margin),
  y: clamp(snapped(y, grid), TABLE.y + margin, -TABLE.y - margin),
});

export const isBoxKind = (kind: Item['kind']): kind is BoxItem['kind'] =>
  BOX_KINDS.some((each) => each === kind);

export const canTurn = (item: Item): item is BoxItem =>
  item.kind === 'slant' || item.kind === 'current';

export const turned = (item: Item): Item =>
  canTurn(item) ? { ...item, turn: ((item.turn ?? 0) + 1) % 4 } : item;

/** A new slant lies along the drag that makes it. A new current flows in the drag's main direction. */
function turnAlong(kind: BoxItem['kind'], dx: number, dy: number): Pick<BoxItem, 'turn'> {
  if (kind === 'slant') return { turn: dx * dy >= 0 ? 0 : 1 };
  if (kind !== 'current') return {};
  return { turn: Math.abs(dx) >= Math.abs(dy) ? (dx >= 0 ? 0 : 2) : dy >= 0 ? 1 : 3 };
}

export function boxBetween(kind: BoxItem['kind'], from: Point, to: Point, grid: number): BoxItem {
  const a = onTable(from, grid);
  const b = onTable(to, grid);
  const width = Math.max(grid, Math.abs(a.x - b.x));
  const height = Math.max(grid, Math.abs(a.y - b.y));
  return {
    kind,
    x: Math.min(a.x, b.x, -TABLE.x - width),
    y: Math.min(a.y, b.y, -TABLE.y - height),
    width,
    height,
    ...turnAlong(kind, b.x - a.x, b.y - a.y),
  };
}

/** Makes an item of the default size, as a tap does. */
export function itemAt(kind: Item['kind'], at: Point, grid: number): Item {
  const half = kind === 'slant' || kind === 'current' ? 40 : 20;
  if (isBoxKind(kind))
    return boxBetween(
      kind,
      { x: at.x - 40, y: at.y - half },
      { x: at.x + 40, y: at.y + half },
      grid,
    );
  return { kind, ...onTable(at, grid, TURTLE_RADIUS), radius: DEFAULT_RADIUS[kind] };
}

export function moved(item: Item, by: Point, grid: number): Item {
  if (isCircle(item))
    return { ...item, ...onTable({ x: item.x + by.x, y: item.y + by.y }, grid, TURTLE_RADIUS) };
  return {
    ...item,
    x: clamp(snapped(item.x + by.x, grid), TABLE.x, -TABLE.x - item.width),
    y: clamp(snapped(item.y + by.y, grid), TABLE.y, -TABLE.y - item.height),
  };
}

/** The handles for resizing: a box's corners, anticlockwise from the bottom left, or one point on a circle's rim. */
export function handlesOf(item: Item): Point[] {
  if (isCircle(item))
    return isTurtle(item) || item.kind === 'shell' ? [] : [{ x: item.x + item.radius, y: item.y }];
  return [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([right, top]) => ({ x: item.x + right * item.width, y: item.y + top * item.height }));
}

export function resized(item: Item, handle: number, to: Point, grid: number): Item {
  if (isBox(item)) {
    const box = boxBetween(item.kind, handlesOf(item)[(handle + 2) % 4], to, grid);
    return canTurn(item) ? { ...box, turn: item.turn ?? 0 } : box;
  }
  return {
    ...item,
    radius: clamp(snapped(distance(item, to), Math.ceil(grid / 2)), RADIUS.min, RADIUS.max),
  } satisfies CircleItem;
}

/**
 * Returns the index of the item at a point, or -1. The smallest wins, so that an item on top of a large one can be
 * picked.
 */
export function indexAt(layout: Layout, at: Point, slack: number): number {
  const area = (index: number) => boundsOf(layout[index]).width * boundsOf(layout[index]).height;
  const under = [...layout.keys()].filter((index) =>
    contains(boundsOf(layout[index]), at.x, at.y, slack),
  );
  return under.sort((a, b) => area(a) - area(b)).at(0) ?? -1;
}
