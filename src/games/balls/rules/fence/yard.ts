// What both kinds of Fence share: a field of cells, the wall that grows on it, and the ground that it closes off.
import { cos, sin } from '../../../../engine/exact-math';
import { clamp, length, range, type Box, type Point } from '../../../../core/geometry';
import type { World } from '../../../../physics/world';

export interface Grid {
  columns: number;
  rows: number;
  /** A cell's side, in the world's units. */
  cell: number;
}

/** What a cell holds. A pen is claimed ground with a ball asleep in it. */
export const FREE = 0;
export const CLAIMED = 1;
export const PEN = 2;
export const ROCK = 3;
export const PILLAR = 4;

export interface Growing {
  column: number;
  row: number;
  upright: boolean;
  /** How far each half has grown from the first cell's middle, in cells. Nothing once it stands. */
  back?: number;
  forth?: number;
}

export type LoggedWall = [step: number, column: number, row: number, upright: boolean];

export interface Yard {
  grid: Grid;
  world: World;
  /** A step that changes it makes a new one. */
  filled: Uint8Array;
  growing?: Growing;
  lives: number;
  score: number;
  /** Each wall with the step at which it began. A game from a release that kept none has none, nor has one that is too long. */
  log?: { steps: number; walls: LoggedWall[] };
}

export type Phase = 'playing' | 'cleared' | 'lost';
export type WallOutcome = 'broken' | 'built' | undefined;

/** An hour of play. */
export const LONGEST_LOG = 60 * 60 * 60;

export const boundsOf = ({ columns, rows, cell }: Grid): Box => ({
  x: 0,
  y: 0,
  width: columns * cell,
  height: rows * cell,
});

export const cellAt = ({ columns, cell }: Grid, { x, y }: Point) =>
  Math.floor(y / cell) * columns + Math.floor(x / cell);

export const cellBox = ({ columns, cell }: Grid, index: number): Box => ({
  x: (index % columns) * cell,
  y: Math.floor(index / columns) * cell,
  width: cell,
  height: cell,
});

/** Pillars are discs too. */
export const ballsIn = ({ world }: Yard) =>
  range(world.count).filter((disc) => world.mass(disc) < Infinity);

/** Of the ground that can be claimed. */
export function percentFilled({ filled }: Yard): number {
  let claimed = 0;
  let ground = 0;
  for (const cell of filled) {
    if (cell < ROCK) ground++;
    if (cell === CLAIMED || cell === PEN) claimed++;
  }
  return Math.floor((100 * claimed) / ground);
}

export const isFree = ({ grid: { columns, rows }, filled }: Yard, column: number, row: number) =>
  column >= 0 && row >= 0 && column < columns && row < rows && !filled[row * columns + column];

/** How far a half can grow from the first cell's middle. `sign` is -1 for back and 1 for forth. */
export function roomFor(yard: Yard, { column, row, upright }: Growing, sign: number): number {
  const [across, down] = upright ? [0, sign] : [sign, 0];
  let cells = 0;
  while (isFree(yard, column + across * (cells + 1), row + down * (cells + 1))) cells++;
  return cells + 0.5;
}

export function boxOf({ cell }: Grid, wall: Growing, back: number, forth: number): Box {
  const { column, row, upright } = wall;
  const from = ((upright ? row : column) + 0.5 - back) * cell;
  const size = (back + forth) * cell;
  return upright
    ? { x: column * cell, y: from, width: cell, height: size }
    : { x: from, y: row * cell, width: size, height: cell };
}

export const wholeWall = (yard: Yard, wall: Growing) =>
  boxOf(yard.grid, wall, roomFor(yard, wall, -1), roomFor(yard, wall, 1));

export const canStart = (yard: Yard, column: number, row: number) =>
  !yard.growing && isFree(yard, column, row);

export function startWall(yard: Yard, column: number, row: number, upright: boolean): boolean {
  if (!canStart(yard, column, row)) return false;
  yard.growing = { column, row, upright, back: 0.5, forth: 0.5 };
  yard.log?.walls.push([yard.log.steps, column, row, upright]);
  return true;
}

export const gapTo = ({ x, y, width, height }: Box, at: Point) =>
  length(at.x - clamp(at.x, x, x + width), at.y - clamp(at.y, y, y + height));

/** Grows each half by so many cells. `build` gets a half that has met something. */
export function advanceWall(yard: Yard, growth: number, build: (box: Box) => void): WallOutcome {
  const { growing, world, grid } = yard;
  if (!growing) return undefined;
  let outcome: WallOutcome;
  for (const [half, sign] of [
    ['back', -1],
    ['forth', 1],
  ] as const) {
    const grown = growing[half];
    if (grown === undefined) continue;
    const room = roomFor(yard, growing, sign);
    const reach = Math.min(room, grown + growth);
    const box = boxOf(grid, growing, sign < 0 ? reach : 0.5, sign < 0 ? 0.5 : reach);
    if (ballsIn(yard).some((ball) => gapTo(box, world.centre(ball)) < world.radius(ball))) {
      yard.growing = undefined;
      yard.lives--;
      return 'broken';
    }
    growing[half] = reach < room ? reach : undefined;
    if (reach < room) continue;
    build(box);
    outcome = 'built';
  }
  if ((growing.back ?? growing.forth) === undefined) yard.growing = undefined;
  return outcome;
}

/** The free cells that are joined to one. */
export function areaAround(yard: Yard, start: number): Set<number> {
  const { columns } = yard.grid;
  const area = new Set(yard.filled[start] === FREE ? [start] : []);
  for (const cell of area) {
    const column = cell % columns;
    const row = Math.floor(cell / columns);
    if (isFree(yard, column - 1, row)) area.add(cell - 1);
    if (isFree(yard, column + 1, row)) area.add(cell + 1);
    if (isFree(yard, column, row - 1)) area.add(cell - columns);
    if (isFree(yard, column, row + 1)) area.add(cell + columns);
  }
  return area;
}

/** Makes the box solid, and fills every area that no ball is in. Gives the areas that are left. */
export function claim(yard: Yard, { x, y, width, height }: Box): Set<number>[] {
  const { grid, world } = yard;
  const filled = (yard.filled = yard.filled.slice());
  for (let top = y; top < y + height; top += grid.cell) {
    const first = cellAt(grid, { x, y: top });
    filled.fill(CLAIMED, first, first + width / grid.cell);
  }
  const areas: Set<number>[] = [];
  const isInhabited = (cell: number) => areas.some((area) => area.has(cell));
  for (const cell of ballsIn(yard).map((ball) => cellAt(grid, world.centre(ball))))
    if (!isInhabited(cell)) areas.push(areaAround(yard, cell));
  yard.filled = filled.map((held, cell) => held || (isInhabited(cell) ? FREE : CLAIMED));
  return areas;
}

/** Gives the world a rectangle for each run of solid cells. */
export function raiseWalls({ grid: { columns, rows, cell }, filled, world }: Yard): void {
  const text = filled.join('');
  world.setWalls(
    range(rows).flatMap((row) =>
      [...text.slice(row * columns, (row + 1) * columns).matchAll(/[1-3]+/g)].map((run) => ({
        x: run.index * cell,
        y: row * cell,
        width: run[0].length * cell,
        height: cell,
      })),
    ),
  );
}

/** Hits between balls would leave some crawling and others too quick to judge. */
export function setPace(world: World, ball: number, pace: number): void {
  const speed = world.speed(ball);
  if (speed > 1e-6)
    world.setVelocity(ball, (world.vx(ball) * pace) / speed, (world.vy(ball) * pace) / speed);
}

/** Stored replays began with velocities that were rounded to single precision, so the rounding has to stay. */
export const velocityOf = (speed: number, angle: number) => ({
  vx: Math.fround(speed * cos(angle)),
  vy: Math.fround(speed * sin(angle)),
});

export function countStep(yard: Yard): void {
  if (yard.log && ++yard.log.steps > LONGEST_LOG) yard.log = undefined;
}
