import { distance } from '../../../../core/geometry';
import { SAMPLE_EVERY } from '../labs/readings';
import { resize } from './balls';
import { shake } from './galton';
import { ballsOf } from './measures';
import { MOST_BALLS, recordEnergy, type Playground } from './playground';

const POUR_INTERVAL = 9;
/** Large balls can get stuck on the pegs, so the next ball waits until there is room at the top. */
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
  if (playground.toPour > 0 && playground.steps % POUR_INTERVAL === 0) pour(playground);
  if (playground.experiment === 'galton') shake(world, playground.random);
  world.step();
  playground.hitTests?.watch(world);
  if (++playground.steps % SAMPLE_EVERY === 0) recordEnergy(playground);
}
