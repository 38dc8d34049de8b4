// The rules of Fence's levels: scoring, pens and pickups.
import type { Box } from '../../../../core/geometry';
import type { Outcome } from '../../../../engine/rules';
import { STEPS_PER_SECOND } from '../../../../physics/world';
import { ballsIn, cellAt, PEN, percentFilled } from '../fence/field';
import { claim, updateWorldWalls } from '../fence/ground';
import { setSpeed } from '../fence/motion';
import { fenceRules } from '../fence/rules';
import { growWall, type WallResult } from '../fence/walls';
import { BALL_KINDS } from './ball-kinds';
import { GRID, levelOf } from './levels';
import type { PickupName } from './pickups';
import { cellsNear, newRound, type Round } from './round';
import { splitAndBite } from './special-balls';

/** An area of at most this many cells becomes a pen for the balls in it. */
export const LARGEST_PEN = 16;
export const POINTS = { percent: 10, pen: 300, gem: 200, life: 100, beyondGoal: 40 };

const SLOW_STEPS = 10 * STEPS_PER_SECOND;
const SWIFT_WALLS = 3;
const USUAL_GROWTH = 0.2;

function outcome(round: Round): Outcome | undefined {
  if (round.peak >= levelOf(round).goal) return 'won';
  return round.lives > 0 ? undefined : 'lost';
}

/** The two goals that each earn a star on a cleared level: losing no life, and reaching the target score. */
export const goalsMet = (round: Round): [boolean, boolean] => [
  round.broken === 0,
  round.score >= levelOf(round).target,
];

/** How many cells each half of a wall grows in one step. */
export const growthOf = ({ swiftWalls }: Round) => USUAL_GROWTH * (swiftWalls > 0 ? 2 : 1);

function makePen(round: Round, area: Set<number>): void {
  const { world } = round;
  area.forEach((cell) => (round.filled[cell] = PEN));
  for (const ball of ballsIn(round).reverse()) {
    const { x, y } = world.centre(ball);
    if (!area.has(cellAt(GRID, { x, y }))) continue;
    round.penned.push({ x, y, kind: world.tag(ball) });
    round.events.push({ x, y, kind: 'pen' });
    round.score += POINTS.pen;
    world.remove(ball);
  }
}

const PICKUP_EFFECTS: Record<PickupName, (round: Round) => unknown> = {
  gem: (round) => (round.score += POINTS.gem),
  heart: (round) => round.lives++,
  snail: (round) => (round.slowFor = SLOW_STEPS),
  // One is added because the wall that wins the bolt is counted too when it ends.
  bolt: (round) => (round.swiftWalls = SWIFT_WALLS + 1),
};

/** A pickup is won once all the cells under it are filled. */
function takePickups(round: Round): void {
  levelOf(round).pickups.forEach(({ name, ...at }, index) => {
    if (round.taken.includes(index) || cellsNear(at, 1).some((cell) => !round.filled[cell])) return;
    round.taken.push(index);
    round.events.push({ ...at, kind: name });
    PICKUP_EFFECTS[name](round);
  });
}

function build(round: Round, box: Box): void {
  for (const area of claim(round, box)) if (area.size <= LARGEST_PEN) makePen(round, area);
  updateWorldWalls(round);
  takePickups(round);
  const gain = Math.max(0, percentFilled(round) - round.peak);
  round.score += POINTS.percent * gain;
  round.peak += gain;
}

function step(round: Round): WallResult {
  const { world } = round;
  world.step();
  splitAndBite(round);
  round.chewsFor = Math.max(0, round.chewsFor - 1);
  round.slowFor = Math.max(0, round.slowFor - 1);
  for (const ball of ballsIn(round))
    setSpeed(world, ball, BALL_KINDS[world.tag(ball)].speed * (round.slowFor > 0 ? 0.5 : 1));

  const result = growWall(round, growthOf(round), (box) => build(round, box));
  if (!result) return undefined;
  if (result === 'broken') round.broken++;
  if (!round.growing) round.swiftWalls = Math.max(0, round.swiftWalls - 1);
  if (outcome(round) === 'won') {
    round.growing = undefined;
    round.score +=
      POINTS.life * round.lives + POINTS.beyondGoal * (round.peak - levelOf(round).goal);
  }
  return result;
}

export const levelRules = fenceRules({ start: newRound, step, outcome });
