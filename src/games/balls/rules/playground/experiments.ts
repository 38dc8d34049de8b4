import { clamp, distance, range, type Point } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { World } from '../../../../physics/world';
import { METRE_A_SECOND_SQUARED } from '../labs/units';
import { isInWall, placeBall } from './balls';
import { setDial } from './dials';
import { BOARD, buildBoard, fieldForBoard } from './galton';
import { HitTests } from './hit-tests';
import { BRICK, recordEnergy, type Experiment, type Playground } from './playground';
import { withDialChange, type Recipe } from './recipe';

const AREA = 1200 * 800;

/**
 * Returns a function that gives a point `along` the field's longer side (from 0 to 1), moved by `shift` units along
 * that side and by `aside` units across it.
 */
function axesOf({ width, height }: World['bounds']) {
  return (along: number, shift = 0, aside = 0): Point =>
    width >= height
      ? { x: along * width + shift, y: height / 2 + aside }
      : { x: width / 2 + aside, y: along * height + shift };
}

const velocityAlongField = ({ bounds }: World, speed: number) =>
  bounds.width >= bounds.height ? { vx: speed } : { vy: speed };

/** Returns `count` places spread evenly over the field, so that no two balls start on each other. */
function evenPlaces({ world: { bounds }, random }: Playground, count: number): Point[] {
  const columns = Math.round(Math.sqrt((count * bounds.width) / bounds.height));
  const rows = Math.ceil(count / columns);
  const jittered = (slot: number, slots: number, side: number) =>
    ((slot + random.between(0.35, 0.65)) * side) / slots;
  return random
    .shuffle(range(columns * rows))
    .slice(0, count)
    .map((slot) => ({
      x: jittered(slot % columns, columns, bounds.width),
      y: jittered(Math.floor(slot / columns), rows, bounds.height),
    }));
}

function scatter(playground: Playground, count: number, size: number, speed: number): void {
  Object.assign(playground, { size, speed });
  evenPlaces(playground, count).forEach((place, index) => placeBall(playground, place, index));
}

function galton(playground: Playground): void {
  buildBoard(playground.world);
  Object.assign(playground.world.laws, {
    gravityY: 9.8 * METRE_A_SECOND_SQUARED,
    restitution: 0.2,
  });
  Object.assign(playground, { size: BOARD.ball, speed: 0, toPour: BOARD.balls });
}

const BUILDERS: Record<Experiment, (playground: Playground) => void> = {
  free: (playground) => scatter(playground, 24, 34, 3.5),
  boxes(playground) {
    scatter(playground, 9, 60, 3);
    playground.hitTests = new HitTests();
  },
  galton,
  cradle(playground) {
    const { world } = playground;
    const at = axesOf(world.bounds);
    const radius = (playground.size = 36);
    for (const [thrown, aside] of [
      [1, -110],
      [2, 110],
    ]) {
      for (const index of range(thrown))
        world.add({
          ...at(0.08, 2 * radius * index, aside),
          radius,
          tag: 0,
          ...velocityAlongField(world, 7),
        });
      for (const index of range(5))
        world.add({ ...at(0.5, 2 * radius * (index - 2), aside), radius, tag: 4 });
    }
  },
  break(playground) {
    const { world, random } = playground;
    const at = axesOf(world.bounds);
    const radius = (playground.size = 26);
    world.laws.restitution = 0.95;
    for (const row of range(5)) {
      // A real rack is never quite tight, and that is what makes every break different.
      for (const index of range(row + 1))
        world.add({
          ...at(
            0.62,
            row * 1.74 * radius + random.between(0, 0.1),
            (2 * index - row) * 1.004 * radius,
          ),
          radius,
          tag: world.count,
        });
    }
    world.add({
      ...at(0.08, 0, random.between(-1, 1)),
      radius,
      tag: 2,
      ...velocityAlongField(world, 22),
    });
  },
  gases(playground) {
    const { world } = playground;
    const { width, height } = world.bounds;
    const isWide = width >= height;
    const middle = Math.max(width, height) / 2;
    const side = Math.min(width, height);
    const parts = [0, 0.62 * side].map((from) => ({
      x: middle - 4,
      y: from,
      width: 8,
      height: 0.38 * side,
    }));
    world.setWalls(
      isWide
        ? parts
        : parts.map((part) => ({ x: part.y, y: part.x, width: part.height, height: part.width })),
    );
    playground.size = 7;
    for (const place of evenPlaces(playground, 800)) {
      if (isInWall(world, place, playground.size)) continue;
      const isHot = (isWide ? place.x : place.y) < middle;
      playground.speed = isHot ? 5 : 1;
      placeBall(playground, place, isHot ? 0 : 4);
    }
  },
  brownian(playground) {
    const middle = axesOf(playground.world.bounds)(0.5);
    playground.world.add({ ...middle, radius: 44, mass: 400, tag: 1 });
    Object.assign(playground, { size: 5, speed: 5 });
    for (const place of evenPlaces(playground, 700))
      if (distance(place, middle) > 50) placeBall(playground, place, 4);
  },
};

/** A new playground in the shape of the screen. `aspect` is the screen's width divided by its height. */
export function setUp(experiment: Experiment, aspect: number, random: Random): Playground {
  // The two hit tests stand side by side, each in half of the screen.
  const shape = experiment === 'boxes' ? aspect * (aspect >= 1 ? 0.5 : 2) : aspect;
  const width = Math.sqrt(AREA * clamp(shape, 0.5, 2.2));
  const sides = experiment === 'galton' ? fieldForBoard(aspect) : [width, AREA / width];
  const [across, down] = sides.map((side) => BRICK * Math.round(side / BRICK));
  const playground = {
    world: new World({ x: 0, y: 0, width: across, height: down }),
    experiment,
    size: 20,
    speed: 3,
    steps: 0,
    toPour: 0,
    random,
    energies: [],
  };
  BUILDERS[experiment](playground);
  recordEnergy(playground);
  return playground;
}

/** The same recipe gives the same playground in every browser. */
export function buildFromRecipe(
  experiment: Experiment,
  { aspect, seed, dials }: Recipe,
): Playground {
  const playground = setUp(experiment, aspect, Random.seeded(seed));
  playground.recipe = { aspect, seed, dials: [] };
  for (const [dial, value] of dials) setDial(playground, dial, value);
  recordEnergy(playground);
  return playground;
}

/**
 * Returns a recipe that gives the balls their present size, even if pouring has shrunk them. Returns undefined if the
 * playground has no recipe.
 */
export function recipeOf({ experiment, recipe, size }: Playground): Recipe | undefined {
  if (!recipe || Math.abs(buildFromRecipe(experiment, recipe).size - size) < 1e-9) return recipe;
  return withDialChange(recipe, 'size', size);
}
