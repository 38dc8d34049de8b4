// Endless Fence: an empty field, with one more ball on each level.
import { range, type Box } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import type { Outcome, Rules } from '../../../../engine/rules';
import { World } from '../../../../physics/world';
import { boundsOf, percentFilled, type Field, type Grid, type Wall } from '../fence/field';
import { claim, updateWorldWalls } from '../fence/ground';
import { setSpeed, velocityOf } from '../fence/motion';
import { fenceRules } from '../fence/rules';
import { growWall, type WallResult } from '../fence/walls';

export const GRID: Grid = { columns: 30, rows: 20, cell: 20 };
export const GOAL_PERCENT = 75;
export const DAILY_LEVEL = 3;

const BALL = { radius: 9, speed: 2.3 };
const POINTS = { percent: 10, life: 100, beyondGoal: 40 };
/** How many cells each half of a wall grows in one step. */
const GROWTH = 0.24;

export interface EndlessSetup {
  /** The level on which the run begins. */
  level: number;
  /** The state of the random generator that places the balls of every level. */
  random: readonly number[];
}

export interface EndlessRun extends Field {
  level: number;
  random: Random;
}

export const setupFrom = (level: number, random: Random): EndlessSetup => ({
  level,
  random: [...random.toJSON()],
});

function outcome(run: EndlessRun): Outcome | undefined {
  if (percentFilled(run) >= GOAL_PERCENT) return 'won';
  return run.lives > 0 ? undefined : 'lost';
}

function start({ level, random: seed }: EndlessSetup): EndlessRun {
  const { columns, rows, cell: side } = GRID;
  const random = Random.restored(seed);
  const world = new World(boundsOf(GRID));
  const balls = level + 2;
  random
    .shuffle(range(columns * rows))
    .slice(0, balls)
    .forEach((cell, tag) => {
      const angle = (random.below(4) + random.between(0.3, 0.7)) * (Math.PI / 2);
      const x = ((cell % columns) + 0.5) * side;
      const y = (Math.floor(cell / columns) + 0.5) * side;
      world.add({ x, y, radius: BALL.radius, tag, ...velocityOf(BALL.speed, angle) });
    });
  const filled = new Uint8Array(columns * rows);
  return { grid: GRID, world, filled, level, lives: balls, score: 0, random, steps: 0, events: [] };
}

function nextLevel({ level, random, score, steps }: EndlessRun): EndlessRun {
  return { ...start(setupFrom(level + 1, random)), score, steps };
}

function build(run: EndlessRun, box: Box): void {
  const before = percentFilled(run);
  claim(run, box);
  updateWorldWalls(run);
  const percent = percentFilled(run);
  const hasJustCleared = percent >= GOAL_PERCENT && before < GOAL_PERCENT;
  const bonus = hasJustCleared
    ? POINTS.life * run.lives + POINTS.beyondGoal * (percent - GOAL_PERCENT)
    : 0;
  run.score += run.level * (POINTS.percent * (percent - before) + bonus);
}

function step(run: EndlessRun): WallResult {
  const { world } = run;
  world.step();
  if (world.hits.count > 0)
    for (let ball = 0; ball < world.count; ball++) setSpeed(world, ball, BALL.speed);
  const result = growWall(run, GROWTH, (box) => build(run, box));
  if (result && outcome(run)) run.growing = undefined;
  return result;
}

export const endlessRules: Rules<EndlessSetup, EndlessRun, Wall> = {
  ...fenceRules({ start, step, outcome }),
  stages: { next: nextLevel, numberOf: ({ level }) => level },
};
