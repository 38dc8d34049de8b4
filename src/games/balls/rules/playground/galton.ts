// A Galton board. Its balls know nothing of the binomial: they fall, and they hit pegs.
import { power } from '../../../../engine/exact-math';
import { clamp, range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import type { World } from '../../../../physics/world';
import { ballsOf } from './measures';

export const BOARD = { rows: 8, pitch: 40, ball: 5, balls: 350 };

const { rows: ROWS, pitch: PITCH } = BOARD;
const TOP = 60;
const ROW_HEIGHT = 42;
/** Two pegs leave a ball so little room that it comes down on the middle of the next. With less the bell gets too wide, with more too narrow. */
export const PEG_RADIUS = (PITCH - 2 * BOARD.ball - 3.7) / 2;
const DIVIDER = 3;
/** Where the bins begin. */
export const LAST_ROW = TOP + (ROWS - 1) * ROW_HEIGHT;

/**
 * A ball that kept its sideways speed would favour the way that it went last, and the bell would be flat. Rubbing on the
 * glass leaves this much of it after a step, and the board's shaking adds up to so much.
 */
const SLIDING = 0.6;
const SHAKING = 1;

/** The board is the same in any field, which is at least this large. */
export function fieldForBoard(aspect: number) {
  const width = 440;
  const height = 740;
  return [clamp(aspect * height, width, 1400), clamp(width / aspect, height, 900)];
}

export const binMiddle = ({ bounds }: World, bin: number) =>
  bounds.width / 2 + (bin - ROWS / 2) * PITCH;

export function buildBoard(world: World): void {
  const { width, height } = world.bounds;
  // One more peg at each end of a row makes the outermost gaps like the others.
  for (const row of range(ROWS))
    for (const seat of range(row + 3)) {
      const x = width / 2 + (seat - 1 - row / 2) * PITCH;
      world.add({ x, y: TOP + row * ROW_HEIGHT, radius: PEG_RADIUS, mass: Infinity, bounce: 0 });
    }
  world.setWalls(
    range(ROWS + 2).map((bin) => ({
      x: binMiddle(world, bin - 0.5) - DIVIDER / 2,
      y: LAST_ROW,
      width: DIVIDER,
      height: height - LAST_ROW,
    })),
  );
}

export function shake(world: World, random: Random): void {
  for (const ball of ballsOf(world))
    if (world.centre(ball).y < LAST_ROW)
      world.setVelocity(
        ball,
        SLIDING * world.vx(ball) + random.between(-SHAKING, SHAKING),
        world.vy(ball),
      );
}

const ways = (of: number, right: number): number =>
  right === 0 ? 1 : (ways(of - 1, right - 1) * of) / right;

/** For each bin from the left: its balls, and how many of all those the binomial expects there. */
export function binsOf(world: World): { balls: number; expected: number }[] {
  const landed = ballsOf(world)
    .filter((ball) => world.centre(ball).y > LAST_ROW + PEG_RADIUS)
    .map((ball) => Math.round((world.centre(ball).x - binMiddle(world, 0)) / PITCH))
    .filter((bin) => bin >= 0 && bin <= ROWS);
  return range(ROWS + 1).map((bin) => ({
    balls: landed.filter((each) => each === bin).length,
    expected: (landed.length * ways(ROWS, bin)) / power(2, ROWS),
  }));
}

/** How high so many balls of a radius stand in a bin, where they fill about 82% of the room. */
export const heapHeight = (balls: number, radius: number) =>
  (balls * Math.PI * radius ** 2) / (0.82 * (PITCH - DIVIDER));
