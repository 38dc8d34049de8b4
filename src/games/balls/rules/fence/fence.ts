// Endless Fence: an empty field, with one more ball on each level.
import { range, type Box } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { World } from '../../../../physics/world';
import {
  advanceWall,
  boundsOf,
  claim,
  countStep,
  percentFilled,
  raiseWalls,
  setPace,
  startWall,
  velocityOf,
  type LoggedWall,
  type Phase,
  type WallOutcome,
  type Yard,
} from './yard';

export const FIELD = { columns: 30, rows: 20, cell: 20 };
export const GOAL_PERCENT = 75;
export const DAILY_LEVEL = 3;

const { columns: COLUMNS, rows: ROWS, cell: CELL } = FIELD;
const BALL = { radius: 9, speed: 2.3 };
/** Cells a step. */
const GROWTH = 0.24;

export interface Fence extends Yard {
  level: number;
  random: Random;
  log?: Log;
}

/** All that it takes to play a run again: how it was dealt, and its walls. */
export interface Log {
  level: number;
  random: readonly number[];
  steps: number;
  walls: LoggedWall[];
}

export function phaseOf(fence: Fence): Phase {
  if (percentFilled(fence) >= GOAL_PERCENT) return 'cleared';
  return fence.lives > 0 ? 'playing' : 'lost';
}

export function newLevel(level: number, score: number, random: Random): Fence {
  const world = new World(boundsOf(FIELD));
  const balls = level + 2;
  random
    .shuffle(range(COLUMNS * ROWS))
    .slice(0, balls)
    .forEach((cell, tag) => {
      const angle = (random.below(4) + random.between(0.3, 0.7)) * (Math.PI / 2);
      const x = (cell % COLUMNS) + 0.5;
      const y = Math.floor(cell / COLUMNS) + 0.5;
      const velocity = velocityOf(BALL.speed, angle);
      world.add({ x: x * CELL, y: y * CELL, radius: BALL.radius, tag, ...velocity });
    });
  const filled = new Uint8Array(COLUMNS * ROWS);
  return { grid: FIELD, world, filled, level, lives: balls, score, random };
}

export function newRun(level: number, random: Random): Fence {
  const log = { level, random: [...random.toJSON()], steps: 0, walls: [] };
  return { ...newLevel(level, 0, random), log };
}

export const nextLevel = ({ level, score, random, log }: Fence): Fence => ({
  ...newLevel(level + 1, score, Random.restored(random.toJSON())),
  log: log && { ...log, walls: [...log.walls] },
});

export const grow = (fence: Fence, column: number, row: number, upright: boolean) =>
  phaseOf(fence) === 'playing' && startWall(fence, column, row, upright);

function build(fence: Fence, box: Box): void {
  const before = percentFilled(fence);
  claim(fence, box);
  raiseWalls(fence);
  const percent = percentFilled(fence);
  const bonus =
    percent >= GOAL_PERCENT && before < GOAL_PERCENT
      ? 100 * fence.lives + 40 * (percent - GOAL_PERCENT)
      : 0;
  fence.score += fence.level * (10 * (percent - before) + bonus);
}

export function step(fence: Fence): WallOutcome {
  const { world } = fence;
  countStep(fence);
  world.step();
  for (let ball = 0; ball < world.count && world.hits.count > 0; ball++)
    setPace(world, ball, BALL.speed);
  const outcome = advanceWall(fence, GROWTH, (box) => build(fence, box));
  if (outcome && phaseOf(fence) !== 'playing') fence.growing = undefined;
  return outcome;
}
