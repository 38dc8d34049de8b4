import { cos, sin } from '../../../../engine/exact-math';
import type { World } from '../../../../physics/world';

/** Resets a ball's speed and keeps its direction. Without this, hits would make some balls very slow and others too fast. */
export function setSpeed(world: World, ball: number, wanted: number): void {
  const speed = world.speed(ball);
  if (speed > 1e-6)
    world.setVelocity(ball, (world.vx(ball) * wanted) / speed, (world.vy(ball) * wanted) / speed);
}

/** Stored replays began with velocities that were rounded to single precision, so the rounding has to stay. */
export const velocityOf = (speed: number, angle: number) => ({
  vx: Math.fround(speed * cos(angle)),
  vy: Math.fround(speed * sin(angle)),
});
