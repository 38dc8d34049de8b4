// How a wall grows, and when it breaks.
import type { Box } from '../../../../core/geometry';
import { ballsIn, distanceToBox, isFree, type Field, type Grid, type Wall } from './field';

/** What one step did to the growing wall. It is undefined if the wall only grew, or if there is none. */
export type WallResult = 'broken' | 'built' | undefined;

/** Each half of a wall, with the sign of its direction. */
const HALVES = [
  ['back', -1],
  ['forth', 1],
] as const;

/** How many cells a half can grow from the middle of the first cell. `sign` is -1 for back and 1 for forth. */
export function roomFor(field: Field, { column, row, upright }: Wall, sign: number): number {
  const across = upright ? 0 : sign;
  const down = upright ? sign : 0;
  let cells = 0;
  while (isFree(field, column + across * (cells + 1), row + down * (cells + 1))) cells++;
  return cells + 0.5;
}

/** The box that a wall covers when its halves have grown by `back` and `forth` cells. */
export function wallBox({ cell }: Grid, wall: Wall, back: number, forth: number): Box {
  const { column, row, upright } = wall;
  const from = ((upright ? row : column) + 0.5 - back) * cell;
  const size = (back + forth) * cell;
  return upright
    ? { x: column * cell, y: from, width: cell, height: size }
    : { x: from, y: row * cell, width: size, height: cell };
}

export const finishedWallBox = (field: Field, wall: Wall) =>
  wallBox(field.grid, wall, roomFor(field, wall, -1), roomFor(field, wall, 1));

/** Only one wall grows at a time. */
export const canStart = (field: Field, { column, row }: Wall) =>
  !field.growing && isFree(field, column, row);

/** Grows each half by `growth` cells. `build` is called with the box of each half that meets something solid. */
export function growWall(field: Field, growth: number, build: (box: Box) => void): WallResult {
  const { growing, world, grid } = field;
  if (!growing) return undefined;
  let result: WallResult;
  for (const [half, sign] of HALVES) {
    const grown = growing[half];
    if (grown === undefined) continue;
    const room = roomFor(field, growing, sign);
    const reach = Math.min(room, grown + growth);
    const box = wallBox(grid, growing, sign < 0 ? reach : 0.5, sign < 0 ? 0.5 : reach);
    const touches = (ball: number) => distanceToBox(box, world.centre(ball)) < world.radius(ball);
    if (ballsIn(field).some(touches)) {
      field.growing = undefined;
      field.lives--;
      return 'broken';
    }
    growing[half] = reach < room ? reach : undefined;
    if (reach < room) continue;
    build(box);
    result = 'built';
  }
  if (growing.back === undefined && growing.forth === undefined) field.growing = undefined;
  return result;
}
