// What the playground's sliders do. Saves and links call them dials.
import { placeBall, randomVelocity, resize } from './balls';
import { ballsOf } from './measures';
import { MOST_BALLS, type Playground } from './playground';
import { withDialChange, type Dial } from './recipe';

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

/** Gives every ball this speed, and keeps its direction. */
export function setSpeed(playground: Playground, speed: number): void {
  const { world, random } = playground;
  playground.speed = speed;
  for (const ball of ballsOf(world)) {
    const factor = speed / world.speed(ball);
    const { vx, vy } =
      world.speed(ball) < 0.01
        ? randomVelocity(speed, random)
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

export function setDial(playground: Playground, dial: Dial, value: number): void {
  SETTERS[dial](playground, value);
  playground.recipe &&= withDialChange(playground.recipe, dial, value);
}
