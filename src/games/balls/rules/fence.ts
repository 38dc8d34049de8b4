import { clamp, length, range, type Box } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { World } from '../../../physics/world';

export const FIELD = { columns: 30, rows: 20, cell: 20 };
export const GOAL_PERCENT = 75;

const { columns: COLUMNS, rows: ROWS, cell: CELL } = FIELD;
const BALL = { radius: 9, speed: 2.3 };
/** Cells a step. */
const GROWTH = 0.24;

export interface Growing {
  column: number;
  row: number;
  upright: boolean;
  /** How far each half has grown from the first cell's middle, in cells. Nothing once it stands. */
  back?: number;
  forth?: number;
}

export interface Fence {
  world: World;
  filled: Uint8Array;
  growing?: Growing;
  level: number;
  lives: number;
  score: number;
  random: Random;
  /** A run from a release that kept none has none, nor has one that is too long. */
  log?: Log;
}

/** All that it takes to play a run again: how it was dealt, and each wall with the step at which it began. */
export interface Log {
  level: number;
  random: readonly number[];
  steps: number;
  walls: [step: number, column: number, row: number, upright: boolean][];
}

/** An hour of play. */
export const LONGEST_LOG = 60 * 60 * 60;
export const DAILY_LEVEL = 3;

export const percentFilled = ({ filled }: Fence) =>
  Math.floor((100 * filled.reduce((sum, cell) => sum + cell, 0)) / filled.length);

export function phaseOf(fence: Fence): 'playing' | 'cleared' | 'lost' {
  if (percentFilled(fence) >= GOAL_PERCENT) return 'cleared';
  return fence.lives > 0 ? 'playing' : 'lost';
}

export function newLevel(level: number, score: number, random: Random): Fence {
  const world = new World({ x: 0, y: 0, width: COLUMNS * CELL, height: ROWS * CELL });
  const balls = level + 2;
  random
    .shuffle(range(COLUMNS * ROWS))
    .slice(0, balls)
    .forEach((cell, tag) => {
      const angle = (random.below(4) + random.between(0.3, 0.7)) * (Math.PI / 2);
      const [x, y] = [(cell % COLUMNS) + 0.5, Math.floor(cell / COLUMNS) + 0.5];
      world.add({
        x: x * CELL,
        y: y * CELL,
        radius: BALL.radius,
        tag,
        // Browsers differ in a sine's last digit, and a replay has to come out the same in each.
        vx: Math.fround(BALL.speed * Math.cos(angle)),
        vy: Math.fround(BALL.speed * Math.sin(angle)),
      });
    });
  return { world, filled: new Uint8Array(COLUMNS * ROWS), level, lives: balls, score, random };
}

export function newRun(level: number, random: Random): Fence {
  const log = { level, random: [...random.toJSON()], steps: 0, walls: [] };
  return { ...newLevel(level, 0, random), log };
}

export const nextLevel = ({ level, score, random, log }: Fence): Fence => ({
  ...newLevel(level + 1, score, Random.restored(random.toJSON())),
  log: log && { ...log, walls: [...log.walls] },
});

const isFree = ({ filled }: Fence, column: number, row: number) =>
  column >= 0 && row >= 0 && column < COLUMNS && row < ROWS && !filled[row * COLUMNS + column];

/** How far a half can grow from the first cell's middle. `sign` is -1 for back and 1 for forth. */
export function roomFor(fence: Fence, { column, row, upright }: Growing, sign: number): number {
  let cells = 0;
  while (
    isFree(
      fence,
      column + (upright ? 0 : sign * (cells + 1)),
      row + (upright ? sign * (cells + 1) : 0),
    )
  )
    cells++;
  return cells + 0.5;
}

export function boxOf({ column, row, upright }: Growing, back: number, forth: number): Box {
  const [from, size] = [((upright ? row : column) + 0.5 - back) * CELL, (back + forth) * CELL];
  return upright
    ? { x: column * CELL, y: from, width: CELL, height: size }
    : { x: from, y: row * CELL, width: size, height: CELL };
}

export function canGrow(fence: Fence, column: number, row: number): boolean {
  return phaseOf(fence) === 'playing' && !fence.growing && isFree(fence, column, row);
}

export function grow(fence: Fence, column: number, row: number, upright: boolean): boolean {
  if (!canGrow(fence, column, row)) return false;
  fence.growing = { column, row, upright, back: 0.5, forth: 0.5 };
  fence.log?.walls.push([fence.log.steps, column, row, upright]);
  return true;
}

function isTouched({ world }: Fence, { x, y, width, height }: Box): boolean {
  return range(world.count).some((ball) => {
    const centre = world.centre(ball);
    return (
      length(centre.x - clamp(centre.x, x, x + width), centre.y - clamp(centre.y, y, y + height)) <
      BALL.radius
    );
  });
}

/** Makes the box solid, and fills every area that no ball can reach. */
function build(fence: Fence, { x, y, width, height }: Box): void {
  const { world } = fence;
  const before = percentFilled(fence);
  for (let row = y / CELL; row < (y + height) / CELL; row++)
    fence.filled.fill(1, row * COLUMNS + x / CELL, row * COLUMNS + (x + width) / CELL);
  const filled = new Uint8Array(COLUMNS * ROWS).fill(1);
  const pending = range(world.count).map((ball) =>
    [world.centre(ball).x, world.centre(ball).y].map((value) => Math.floor(value / CELL)),
  );
  for (const [column, row] of pending) {
    if (!isFree(fence, column, row) || !filled[row * COLUMNS + column]) continue;
    filled[row * COLUMNS + column] = 0;
    pending.push([column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]);
  }
  fence.filled = filled;
  const runsIn = (row: number) => [
    ...filled
      .subarray(row * COLUMNS, (row + 1) * COLUMNS)
      .join('')
      .matchAll(/1+/g),
  ];
  world.setWalls(
    range(ROWS).flatMap((row) =>
      runsIn(row).map((run) => ({
        x: run.index * CELL,
        y: row * CELL,
        width: run[0].length * CELL,
        height: CELL,
      })),
    ),
  );
  const percent = percentFilled(fence);
  const bonus =
    percent >= GOAL_PERCENT && before < GOAL_PERCENT
      ? 100 * fence.lives + 40 * (percent - GOAL_PERCENT)
      : 0;
  fence.score += fence.level * (10 * (percent - before) + bonus);
}

export function step(fence: Fence): 'broken' | 'built' | undefined {
  const { world, growing, log } = fence;
  if (log && ++log.steps > LONGEST_LOG) fence.log = undefined;
  world.step();
  // Hits between balls would leave some crawling and others too quick to judge.
  for (let ball = 0; ball < world.count && world.hits.count > 0; ball++) {
    const speed = world.speed(ball);
    if (speed > 1e-6)
      world.setVelocity(
        ball,
        (world.vx(ball) * BALL.speed) / speed,
        (world.vy(ball) * BALL.speed) / speed,
      );
  }
  if (!growing) return undefined;
  let outcome: 'built' | undefined;
  for (const [half, sign] of [
    ['back', -1],
    ['forth', 1],
  ] as const) {
    const grown = growing[half];
    if (grown === undefined) continue;
    const room = roomFor(fence, growing, sign);
    const reach = Math.min(room, grown + GROWTH);
    const box = half === 'back' ? boxOf(growing, reach, 0.5) : boxOf(growing, 0.5, reach);
    if (isTouched(fence, box)) {
      fence.growing = undefined;
      fence.lives--;
      return 'broken';
    }
    growing[half] = reach < room ? reach : undefined;
    if (reach < room) continue;
    build(fence, box);
    outcome = 'built';
  }
  if ((growing.back ?? growing.forth) === undefined || phaseOf(fence) !== 'playing')
    fence.growing = undefined;
  return outcome;
}
