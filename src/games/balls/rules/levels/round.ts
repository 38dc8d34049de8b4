// The state of one try at a level.
import { range, type Point } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { World } from '../../../../physics/world';
import { boundsOf, cellBox, distanceToBox, type Field } from '../fence/field';
import { updateWorldWalls } from '../fence/ground';
import { velocityOf } from '../fence/motion';
import { BALL_KINDS } from './ball-kinds';
import { GRID, levelOf, PILLAR_RADIUS, setupOf, type LevelSetup, type PlacedBall } from './levels';

export interface Round extends Field, LevelSetup {
  /** The balls that sleep in pens. */
  penned: PlacedBall[];
  /** The pickups that have been won, as indexes into the level's list. */
  taken: number[];
  /** How many walls have broken. */
  broken: number;
  /** The highest percent filled so far. Ground that is chewed away and claimed again scores only once. */
  peak: number;
  /** The steps until the balls are at full speed again. */
  slowFor: number;
  /** The steps until a chewer can bite again. */
  chewsFor: number;
  /** How many more walls grow at double speed. */
  swiftWalls: number;
}

export function addBall(
  world: World,
  kind: number,
  motion: Point & { vx: number; vy: number },
): void {
  const { radius, mass } = BALL_KINDS[kind];
  world.add({ ...motion, radius, mass, tag: kind });
}

/** The generator is seeded with the level's number, so a level begins in the same way for everyone. */
export function newRound(setup: LevelSetup): Round {
  const { number, cells, pillars, balls, lives } = levelOf(setup);
  const world = new World(boundsOf(GRID));
  const random = Random.seeded(`level ${number}`);
  for (const at of pillars) world.add({ ...at, radius: PILLAR_RADIUS, mass: Infinity });
  for (const { kind, ...at } of balls) {
    const angle = (random.below(4) + random.between(0.35, 0.65)) * (Math.PI / 2);
    addBall(world, kind, { ...at, ...velocityOf(BALL_KINDS[kind].speed, angle) });
  }
  const round: Round = {
    ...setupOf(setup),
    grid: GRID,
    world,
    filled: cells.slice(),
    lives,
    score: 0,
    steps: 0,
    broken: 0,
    peak: 0,
    slowFor: 0,
    chewsFor: 0,
    swiftWalls: 0,
    penned: [],
    taken: [],
    events: [],
  };
  updateWorldWalls(round);
  return round;
}

/** The cells that lie within `reach` of a place. */
export const cellsNear = (at: Point, reach: number) =>
  range(GRID.columns * GRID.rows).filter((cell) => distanceToBox(cellBox(GRID, cell), at) < reach);
