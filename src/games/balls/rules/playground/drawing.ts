// Drawing walls of bricks, and erasing.
import {
  clamp,
  contains,
  distance,
  overlapOf,
  range,
  type Box,
  type Point,
} from '../../../../core/geometry';
import type { World } from '../../../../physics/world';
import { BRICK, MOST_WALLS } from './playground';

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

/** Removes any ball that a brick is laid on. Returns whether anything changed. */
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

/** Removes the walls and discs under a stroke. Returns whether anything changed. */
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
