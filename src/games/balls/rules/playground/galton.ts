// A Galton board. The binomial distribution is not built in: the balls only fall and hit pegs.
import { clamp, range } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { power } from '../../../../engine/exact-math';
import type { World } from '../../../../physics/world';
import { ballsOf } from './measures';

export const BOARD = { rows: 8, pitch: 40, ball: 5, balls: 350 };

const { rows: ROWS, pitch: PITCH } = BOARD;
const TOP = 60;
const ROW_HEIGHT = 42;
/**
 * Two pegs leave a ball so little room that it lands on the middle of the next peg. With less room the bell curve gets
 * too wide, and with more it gets too narrow.
 */
export const PEG_RADIUS = (PITCH - 2 * BOARD.ball - 3.7) / 2;
const DIVIDER = 3;
/** The y of the last row of pegs, where the bins begin. */
export const LAST_ROW = TOP + (ROWS - 1) * ROW_HEIGHT;

/**
 * A ball that kept its sideways speed would tend to go the way that it went last, and the bell curve would be flat.
 * So friction on the glass multiplies that speed by `SIDEWAYS_DAMPING` in each step, and shaking adds up to `SHAKING`.
 */
const SIDEWAYS_DAMPING = 0.6;
const SHAKING = 1;

/** Returns the width and height of a field for the board. The board itself has the same size in every field. */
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
    for (const index of range(row + 3)) {
      const x = width / 2 + (index - 1 - row / 2) * PITCH;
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
        SIDEWAYS_DAMPING * world.vx(ball) + random.between(-SHAKING, SHAKING),
        world.vy(ball),
      );
}

const binomial = (of: number, right: number): number =>
  right === 0 ? 1 : (binomial(of - 1, right - 1) * of) / right;

/** For each bin from the left: how many balls it has, and how many the binomial distribution expects there. */
export function binsOf(world: World): { balls: number; expected: number }[] {
  const landed = ballsOf(world)
    .filter((ball) => world.centre(ball).y > LAST_ROW + PEG_RADIUS)
    .map((ball) => Math.round((world.centre(ball).x - binMiddle(world, 0)) / PITCH))
    .filter((bin) => bin >= 0 && bin <= ROWS);
  return range(ROWS + 1).map((bin) => ({
    balls: landed.filter((each) => each === bin).length,
    expected: (landed.length * binomial(ROWS, bin)) / power(2, ROWS),
  }));
}

/** The height to which this many balls fill a bin. Piled balls take up about 82% of the room. */
export const heapHeight = (balls: number, radius: number) =>
  (balls * Math.PI * radius ** 2) / (0.82 * (PITCH - DIVIDER));
