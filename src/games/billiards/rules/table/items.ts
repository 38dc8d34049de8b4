// Short functions that make the items of a layout. The shipped and the generated tables are written with them.
import type { BoxItem, CircleItem, Item } from './layout';
import { TURTLE_RADIUS } from './table';

export const DEFAULT_RADIUS = {
  pond: 30,
  bumper: 30,
  turtle: TURTLE_RADIUS,
  sleeper: TURTLE_RADIUS,
  switch: 30,
  burrow: 24,
  shell: 12,
};

/** A box is given by its left, bottom, right and top. */
const box =
  (kind: BoxItem['kind'], turn?: number) =>
  (x: number, y: number, right: number, top: number): BoxItem => ({
    kind,
    x,
    y,
    width: right - x,
    height: top - y,
    ...(turn !== undefined && { turn }),
  });

const round =
  (kind: CircleItem['kind'], usual = DEFAULT_RADIUS[kind]) =>
  (x: number, y: number, radius = usual): CircleItem => ({ kind, x, y, radius });

export const wall = box('wall');
export const centre = box('centre');
export const sand = box('sand');
export const ice = box('ice');
export const thorns = box('thorns');
export const gate = box('gate');

/** Currents are named after the direction in which they flow. */
export const [east, north, west, south] = [0, 1, 2, 3].map((turn) => box('current', turn));

/** A slanted wall is given by its two ends. */
export const slant = (x: number, y: number, toX: number, toY: number): Item =>
  box('slant', toX > x === toY > y ? 0 : 1)(
    Math.min(x, toX),
    Math.min(y, toY),
    Math.max(x, toX),
    Math.max(y, toY),
  );

export const pond = round('pond', 32);
export const bumper = round('bumper');
export const turtle = round('turtle');
export const sleeper = round('sleeper');
export const gateSwitch = round('switch');
export const burrow = round('burrow');
export const shell = round('shell');
