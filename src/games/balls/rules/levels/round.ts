// One try at a level.
import { range, type Box, type Point } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { STEPS_PER_SECOND, World } from '../../../../physics/world';
import {
  advanceWall,
  ballsIn,
  boundsOf,
  cellAt,
  cellBox,
  claim,
  CLAIMED,
  countStep,
  FREE,
  gapTo,
  PEN,
  percentFilled,
  raiseWalls,
  setPace,
  startWall,
  velocityOf,
  type Phase,
  type WallOutcome,
  type Yard,
} from '../fence/yard';
import { breedNamed, BREEDS, type PickupName } from './cast';
import { GRID, LEVELS, PILLAR_RADIUS } from './levels';

/** In cells. */
export const LARGEST_PEN = 16;
export const POINTS = { percent: 10, pen: 300, gem: 200, life: 100, beyondGoal: 40 };
export const SLOW_STEPS = 10 * STEPS_PER_SECOND;
export const SWIFT_WALLS = 3;
export const CHEWING_STEPS = 1.5 * STEPS_PER_SECOND;

/** Cells a step. */
const GROWTH = 0.2;
/** How far past its own edge a chewer's bite goes. */
const BITE = 8;

export interface Happening extends Point {
  kind: PickupName | 'pen' | 'split' | 'bite';
}

export interface Round extends Yard {
  /** The level's. */
  number: number;
  /** The balls that sleep in pens. */
  penned: (Point & { breed: number })[];
  /** The pickups that are won, by their place in the level's list. */
  taken: number[];
  broken: number;
  /** The highest percent so far. Ground that is chewed away and won back scores once. */
  peak: number;
  /** Steps until the balls are at full speed again, and until a chewer bites again. */
  slowFor: number;
  chewsFor: number;
  swiftWalls: number;
  /** What there is to show and to sound. It is not stored. */
  happenings: Happening[];
}

export const levelOf = ({ number }: { number: number }) => LEVELS[number - 1];

export function phaseOf(round: Round): Phase {
  if (round.peak >= levelOf(round).goal) return 'cleared';
  return round.lives > 0 ? 'playing' : 'lost';
}

/** One for clearing it, one for losing no life, and one for the level's score. */
export const starsOf = (round: Round) =>
  phaseOf(round) === 'cleared'
    ? 1 + Number(round.broken === 0) + Number(round.score >= levelOf(round).target)
    : 0;

function addBall(world: World, breed: number, motion: Point & { vx: number; vy: number }): void {
  const { radius, mass } = BREEDS[breed];
  world.add({ ...motion, radius, mass, tag: breed });
}

/** A level begins alike for everyone. */
export function newRound(number: number): Round {
  const { cells, pillars, balls, lives } = levelOf({ number });
  const world = new World(boundsOf(GRID));
  const random = Random.seeded(`level ${number}`);
  for (const at of pillars) world.add({ ...at, radius: PILLAR_RADIUS, mass: Infinity });
  for (const { breed, ...at } of balls) {
    const angle = (random.below(4) + random.between(0.35, 0.65)) * (Math.PI / 2);
    addBall(world, breed, { ...at, ...velocityOf(BREEDS[breed].speed, angle) });
  }
  const round: Round = {
    number,
    grid: GRID,
    world,
    filled: cells.slice(),
    lives,
    log: { steps: 0, walls: [] },
    score: 0,
    broken: 0,
    peak: 0,
    slowFor: 0,
    chewsFor: 0,
    swiftWalls: 0,
    penned: [],
    taken: [],
    happenings: [],
  };
  raiseWalls(round);
  return round;
}

export const grow = (round: Round, column: number, row: number, upright: boolean) =>
  phaseOf(round) === 'playing' && startWall(round, column, row, upright);

export const growthOf = ({ swiftWalls }: Round) => GROWTH * (swiftWalls > 0 ? 2 : 1);

/** The cells that lie within `reach` of a place. */
const cellsNear = (at: Point, reach: number) =>
  range(GRID.columns * GRID.rows).filter((cell) => gapTo(cellBox(GRID, cell), at) < reach);

function pen(round: Round, area: Set<number>): void {
  const { world } = round;
  area.forEach((cell) => (round.filled[cell] = PEN));
  for (const ball of ballsIn(round).reverse()) {
    const { x, y } = world.centre(ball);
    if (!area.has(cellAt(GRID, { x, y }))) continue;
    round.penned.push({ x, y, breed: world.tag(ball) });
    round.happenings.push({ x, y, kind: 'pen' });
    round.score += POINTS.pen;
    world.remove(ball);
  }
}

const GIFTS: Record<PickupName, (round: Round) => unknown> = {
  gem: (round) => (round.score += POINTS.gem),
  heart: (round) => round.lives++,
  snail: (round) => (round.slowFor = SLOW_STEPS),
  // One more, since the wall that wins it counts down too.
  bolt: (round) => (round.swiftWalls = SWIFT_WALLS + 1),
};

function takePickups(round: Round): void {
  levelOf(round).pickups.forEach(({ name, ...at }, index) => {
    if (round.taken.includes(index) || cellsNear(at, 1).some((cell) => !round.filled[cell])) return;
    round.taken.push(index);
    round.happenings.push({ ...at, kind: name });
    GIFTS[name](round);
  });
}

function build(round: Round, box: Box): void {
  for (const area of claim(round, box)) if (area.size <= LARGEST_PEN) pen(round, area);
  raiseWalls(round);
  takePickups(round);
  const gain = Math.max(0, percentFilled(round) - round.peak);
  round.score += POINTS.percent * gain;
  round.peak += gain;
}

/** Both halves start within the whole one's outline, and so clear of every wall. */
function split(round: Round, ball: number): void {
  const { world } = round;
  const half = breedNamed('half');
  const { x, y } = world.centre(ball);
  const vx = world.vx(ball);
  const vy = world.vy(ball);
  const aside = (world.radius(ball) - BREEDS[half].radius) / (world.speed(ball) || 1);
  round.happenings.push({ x, y, kind: 'split' });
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
  round.chewsFor = CHEWING_STEPS;
  round.happenings.push({ x: at.x, y: at.y, kind: 'bite' });
  raiseWalls(round);
}

/** A splitter bursts on the player's fences, and a chewer bites them. Rock and pens do nothing to either. */
function answerFences(round: Round): void {
  const { world } = round;
  for (let index = 0; index < world.hits.count; index++) {
    const hit = world.hits.at(index);
    const { name, radius } = BREEDS[world.tag(hit.disc)];
    const isHungry = name === 'chewer' && round.chewsFor === 0;
    if (hit.wall === undefined || !(isHungry || name === 'splitter')) continue;
    const fenceWithin = (reach: number) =>
      cellsNear(hit, radius + reach).filter((cell) => round.filled[cell] === CLAIMED);
    if (fenceWithin(0.01).length === 0) continue;
    // A split gives other balls new numbers, so the step's other hits are passed over.
    if (!isHungry) return split(round, hit.disc);
    bite(round, hit, fenceWithin(BITE));
  }
}

export function step(round: Round): WallOutcome {
  const { world } = round;
  countStep(round);
  world.step();
  answerFences(round);
  round.chewsFor = Math.max(0, round.chewsFor - 1);
  round.slowFor = Math.max(0, round.slowFor - 1);
  for (const ball of ballsIn(round))
    setPace(world, ball, BREEDS[world.tag(ball)].speed * (round.slowFor > 0 ? 0.5 : 1));

  const outcome = advanceWall(round, growthOf(round), (box) => build(round, box));
  if (!outcome) return undefined;
  if (outcome === 'broken') round.broken++;
  if (!round.growing) round.swiftWalls = Math.max(0, round.swiftWalls - 1);
  if (phaseOf(round) === 'cleared') {
    round.growing = undefined;
    round.score +=
      POINTS.life * round.lives + POINTS.beyondGoal * (round.peak - levelOf(round).goal);
  }
  return outcome;
}
