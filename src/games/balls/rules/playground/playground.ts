import { cos, sin } from '../../../../engine/exact-math';
import {
  clamp,
  contains,
  distance,
  length,
  overlapOf,
  range,
  type Box,
  type Point,
} from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { STEPS_PER_SECOND, type World } from '../../../../physics/world';
import { shake } from './galton';
import type { HitTests } from './hit-tests';
import { ballsOf, energyOf } from './measures';
import { note, SAMPLE_EVERY, type Readings } from '../labs/readings';
import { withTurn, type Dial, type Recipe } from './recipe';

export const EXPERIMENTS = [
  'free',
  'cradle',
  'break',
  'gases',
  'brownian',
  'galton',
  'boxes',
] as const;
export type Experiment = (typeof EXPERIMENTS)[number];

export const MOST_BALLS = 5000;
export const MOST_PEGS = 600;
export const MOST_WALLS = 3000;
export const BRICK = 20;
/** In units a step. */
export const FASTEST_THROW = 45;

/** In the world's units. */
export const DIALS = {
  count: { min: 0, max: MOST_BALLS },
  size: { min: 3, max: 60 },
  speed: { min: 0, max: 15 },
  gravity: { min: 0, max: 0.6 },
  bounce: { min: 0, max: 1 },
};

/** Balls shrink rather than cover more of the field than this. */
const FULLEST = 0.42;
const POUR_EVERY = 9;
const LARGEST_RADIUS = 2 * DIALS.size.max;

export interface Playground {
  world: World;
  experiment: Experiment;
  /** The radius and speed of new balls. */
  size: number;
  speed: number;
  steps: number;
  /** Balls still to drop in at the top, for the Galton board. */
  toPour: number;
  random: Random;
  /** Seconds, then kinetic and potential energy in joules. */
  energies: Readings;
  /** Until something is changed by hand. */
  recipe?: Recipe;
  /** Only in the experiment that compares boxes with circles. */
  hitTests?: HitTests;
}

export const isInWall = (world: World, { x, y }: Point, margin = 0) =>
  world.rectangles.some((wall) => contains(wall, x, y, margin + 1e-6));

/** Scales every ball alike, as far towards `size` as there is room for with `extra` more. */
export function resize(playground: Playground, size: number, extra = 0): void {
  const { world } = playground;
  const balls = ballsOf(world);
  const room = world.rectangles.reduce(
    (area, wall) => area - wall.width * wall.height,
    world.bounds.width * world.bounds.height,
  );
  const covered =
    Math.PI * balls.reduce((sum, ball) => sum + (world.radius(ball) / playground.size) ** 2, extra);
  const largest = balls.reduce((most, ball) => Math.max(most, world.radius(ball)), 0);
  const fitting = clamp(
    Math.min(
      size,
      (playground.size * LARGEST_RADIUS) / largest,
      Math.sqrt((FULLEST * Math.max(0, room)) / covered) || 0,
    ),
    DIALS.size.min,
    DIALS.size.max,
  );
  const factor = fitting / playground.size;
  if (factor === 1) return;
  for (const ball of balls) {
    const radius = clamp(world.radius(ball) * factor, 1, LARGEST_RADIUS);
    // Each keeps its density.
    world.setSize(ball, radius, world.mass(ball) * (radius / world.radius(ball)) ** 2);
  }
  playground.size = fitting;
}

function anyVelocity(speed: number, random: Random) {
  const angle = random.between(0, 2 * Math.PI);
  return { vx: speed * cos(angle), vy: speed * sin(angle) };
}

/** Adds a ball in a random direction, unless the place is in a wall. */
export function placeBall(
  { world, size, speed, random }: Playground,
  at: Point,
  tag = random.below(2520),
): boolean {
  const x = clamp(at.x, size, world.bounds.width - size);
  const y = clamp(at.y, size, world.bounds.height - size);
  if (isInWall(world, { x, y })) return false;
  world.add({ x, y, radius: size, tag, ...anyVelocity(speed, random) });
  return true;
}

export function addBall(playground: Playground, at: Point, tag?: number): boolean {
  if (ballsOf(playground.world).length >= MOST_BALLS) return false;
  resize(playground, playground.size, 1);
  return placeBall(playground, at, tag);
}

export function setCount(playground: Playground, count: number): void {
  const { world, random } = playground;
  const balls = ballsOf(world);
  balls
    .slice(count)
    .reverse()
    .forEach((ball) => world.remove(ball));
  let missing = Math.min(count, MOST_BALLS) - balls.length;
  if (missing > 0) resize(playground, playground.size, missing);
  for (let tries = 4 * missing; missing > 0 && tries > 0; tries--) {
    if (
      placeBall(playground, {
        x: random.between(0, world.bounds.width),
        y: random.between(0, world.bounds.height),
      })
    )
      missing--;
  }
}

/** Gives every ball this speed, in the direction that it has. */
export function setSpeed(playground: Playground, speed: number): void {
  const { world, random } = playground;
  playground.speed = speed;
  for (const ball of ballsOf(world)) {
    const factor = speed / world.speed(ball);
    const { vx, vy } =
      world.speed(ball) < 0.01
        ? anyVelocity(speed, random)
        : { vx: world.vx(ball) * factor, vy: world.vy(ball) * factor };
    world.setVelocity(ball, vx, vy);
  }
}

const SETTERS: Record<Dial, (playground: Playground, value: number) => unknown> = {
  count: setCount,
  size: (playground, size) => resize(playground, size),
  speed: setSpeed,
  gravity: ({ world }, gravityY) => Object.assign(world.laws, { gravityX: 0, gravityY }),
  bounce: ({ world }, restitution) => Object.assign(world.laws, { restitution }),
};

export function turnDial(playground: Playground, dial: Dial, value: number): void {
  SETTERS[dial](playground, value);
  playground.recipe &&= withTurn(playground.recipe, dial, value);
}

export function noteEnergy({ world, steps, energies }: Playground): void {
  const { kinetic, potential } = energyOf(world);
  note(energies, [steps / STEPS_PER_SECOND, kinetic, potential]);
}

function removeWhere(world: World, unwanted: (disc: number) => boolean): boolean {
  const discs = range(world.count).filter(unwanted).reverse();
  discs.forEach((disc) => world.remove(disc));
  return discs.length > 0;
}

/** The bricks under a stroke, with no gaps however fast it was made. */
function bricksAlong({ width, height }: Box, from: Point, to: Point): Box[] {
  const samples = Math.ceil((4 * distance(from, to)) / BRICK) + 1;
  const snapped = (value: number, side: number) =>
    BRICK * Math.floor(clamp(value, 0, side - 1) / BRICK);
  return range(samples + 1).map((index) => ({
    x: snapped(from.x + ((to.x - from.x) * index) / samples, width),
    y: snapped(from.y + ((to.y - from.y) * index) / samples, height),
    width: BRICK,
    height: BRICK,
  }));
}

/** A ball that a brick is laid on is gone. Says whether anything changed, as `erase` does. */
export function drawWall(world: World, from: Point, to: Point): boolean {
  const walls = [...world.rectangles];
  for (const brick of bricksAlong(world.bounds, from, to)) {
    if (
      walls.length < MOST_WALLS &&
      !walls.some(({ x, y, width }) => x === brick.x && y === brick.y && width === BRICK)
    )
      walls.push(brick);
  }
  const added = walls.slice(world.rectangles.length);
  if (added.length === 0) return false;
  world.setWalls(walls);
  removeWhere(world, (disc) =>
    added.some((brick) => contains(brick, world.centre(disc).x, world.centre(disc).y, 1)),
  );
  return true;
}

export function erase(world: World, from: Point, to: Point): boolean {
  const bricks = bricksAlong(world.bounds, from, to);
  const walls = world.rectangles.filter((wall) => !bricks.some((brick) => overlapOf(wall, brick)));
  const hadWalls = walls.length < world.rectangles.length;
  if (hadWalls) world.setWalls(walls);
  return (
    removeWhere(world, (disc) =>
      bricks.some((brick) =>
        contains(brick, world.centre(disc).x, world.centre(disc).y, 0.7 * world.radius(disc)),
      ),
    ) || hadWalls
  );
}

/** A held ball chases the hand, so it pushes others aside and never jumps a wall. */
export function pull(world: World, ball: number, hand: Point, fraction = 0.45): void {
  const dx = hand.x - world.centre(ball).x;
  const dy = hand.y - world.centre(ball).y;
  const factor = Math.min(fraction, FASTEST_THROW / (length(dx, dy) || 1));
  world.setVelocity(ball, dx * factor, dy * factor);
}

/** Large balls rest on the pegs, so the next one waits until there is room at the top. */
function pour(playground: Playground): void {
  const { world, random } = playground;
  const spout = { x: world.bounds.width / 2, y: playground.size };
  const isBlocked = (ball: number) => distance(world.centre(ball), spout) < world.radius(ball);
  if (world.count >= MOST_BALLS || ballsOf(world).some(isBlocked)) return;
  playground.toPour--;
  resize(playground, playground.size, 1);
  world.add({
    x: spout.x,
    y: playground.size,
    radius: playground.size,
    vy: 1,
    tag: random.below(6),
  });
}

export function step(playground: Playground): void {
  const { world } = playground;
  if (playground.toPour > 0 && playground.steps % POUR_EVERY === 0) pour(playground);
  if (playground.experiment === 'galton') shake(world, playground.random);
  world.step();
  playground.hitTests?.watch(world);
  if (++playground.steps % SAMPLE_EVERY === 0) noteEnergy(playground);
}
