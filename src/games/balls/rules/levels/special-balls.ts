// What splitters and chewers do when they hit the player's fences.
import type { Point } from '../../../../core/geometry';
import { STEPS_PER_SECOND } from '../../../../physics/world';
import { CLAIMED, FREE } from '../fence/field';
import { updateWorldWalls } from '../fence/ground';
import { BALL_KINDS, kindNamed } from './ball-kinds';
import { addBall, cellsNear, type Round } from './round';

const STEPS_BETWEEN_BITES = 1.5 * STEPS_PER_SECOND;
/** How far a bite reaches past the chewer's own edge. */
const BITE_DEPTH = 8;

/** Both halves start inside the outline of the whole ball, so that neither starts in a wall. */
function split(round: Round, ball: number): void {
  const { world } = round;
  const half = kindNamed('half');
  const { x, y } = world.centre(ball);
  const vx = world.vx(ball);
  const vy = world.vy(ball);
  const aside = (world.radius(ball) - BALL_KINDS[half].radius) / (world.speed(ball) || 1);
  round.events.push({ x, y, kind: 'split' });
  world.remove(ball);
  for (const side of [-1, 1])
    addBall(world, half, {
      x: x - side * vy * aside,
      y: y + side * vx * aside,
      vx: vx - 0.5 * side * vy,
      vy: vy + 0.5 * side * vx,
    });
}

function bite(round: Round, at: Point, cells: number[]): void {
  round.filled = round.filled.map((held, cell) => (cells.includes(cell) ? FREE : held));
  round.chewsFor = STEPS_BETWEEN_BITES;
  round.events.push({ x: at.x, y: at.y, kind: 'bite' });
  updateWorldWalls(round);
}

/** Goes through the hits of the last step. Only claimed cells count as a fence: rock and pens do not. */
export function splitAndBite(round: Round): void {
  const { world } = round;
  for (let index = 0; index < world.hits.count; index++) {
    const hit = world.hits.at(index);
    const { name, radius } = BALL_KINDS[world.tag(hit.disc)];
    const canBite = name === 'chewer' && round.chewsFor === 0;
    if (hit.wall === undefined || !(canBite || name === 'splitter')) continue;
    const fenceWithin = (reach: number) =>
      cellsNear(hit, radius + reach).filter((cell) => round.filled[cell] === CLAIMED);
    if (fenceWithin(0.01).length === 0) continue;
    // A split changes the indexes of other balls, so the remaining hits of this step are skipped.
    if (!canBite) return split(round, hit.disc);
    bite(round, hit, fenceWithin(BITE_DEPTH));
  }
}
