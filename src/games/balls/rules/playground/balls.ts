// Adding, resizing and holding the playground's balls.
import { clamp, contains, length, type Point } from '../../../../core/geometry';
import type { Random } from '../../../../core/random';
import { cos, sin } from '../../../../engine/exact-math';
import type { World } from '../../../../physics/world';
import { ballsOf } from './measures';
import { DIALS, MOST_BALLS, type Playground } from './playground';

/** In units per step. */
export const FASTEST_THROW = 45;

/** Balls shrink so that they never cover more than this fraction of the field. */
const MOST_COVER = 0.42;
const LARGEST_RADIUS = 2 * DIALS.size.max;

export const isInWall = (world: World, { x, y }: Point, margin = 0) =>
  world.rectangles.some((wall) => contains(wall, x, y, margin + 1e-6));

/** Scales all balls by one factor, as far towards `size` as the field has room for them and for `extra` more. */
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
      Math.sqrt((MOST_COVER * Math.max(0, room)) / covered) || 0,
    ),
    DIALS.size.min,
    DIALS.size.max,
  );
  const factor = fitting / playground.size;
  if (factor === 1) return;
  for (const ball of balls) {
    const radius = clamp(world.radius(ball) * factor, 1, LARGEST_RADIUS);
    // Each ball keeps its density.
    world.setSize(ball, radius, world.mass(ball) * (radius / world.radius(ball)) ** 2);
  }
  playground.size = fitting;
}

export function randomVelocity(speed: number, random: Random) {
  const angle = random.between(0, 2 * Math.PI);
  return { vx: speed * cos(angle), vy: speed * sin(angle) };
}

/** Adds a ball that moves in a random direction. Returns false if the place is in a wall. */
export function placeBall(
  { world, size, speed, random }: Playground,
  at: Point,
  tag = random.below(2520),
): boolean {
  const x = clamp(at.x, size, world.bounds.width - size);
  const y = clamp(at.y, size, world.bounds.height - size);
  if (isInWall(world, { x, y })) return false;
  world.add({ x, y, radius: size, tag, ...randomVelocity(speed, random) });
  return true;
}

export function addBall(playground: Playground, at: Point, tag?: number): boolean {
  if (ballsOf(playground.world).length >= MOST_BALLS) return false;
  resize(playground, playground.size, 1);
  return placeBall(playground, at, tag);
}

/**
 * A held ball gets a velocity towards the pointer and is not placed there, so it pushes others aside and cannot pass a
 * wall.
 */
export function pull(world: World, ball: number, pointer: Point, fraction = 0.45): void {
  const dx = pointer.x - world.centre(ball).x;
  const dy = pointer.y - world.centre(ball).y;
  const factor = Math.min(fraction, FASTEST_THROW / (length(dx, dy) || 1));
  world.setVelocity(ball, dx * factor, dy * factor);
}
