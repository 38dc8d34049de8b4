import { contains, distance, type Box, type Point } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import type { Random } from '../../../../core/random';
import { Refusal } from '../../../../core/refusal';
import { atan2, cos, sin } from '../../../../engine/exact-math';
import { isOnTable, Obstacles } from '../table/obstacles';
import { MOST_TURTLES, TABLE, TURTLE_RADIUS } from '../table/table';

export const FACTOR = { min: 1, max: 1000 };
export const STEPS_PER_SECOND = { min: 60, max: 12_000 };

const DEVIATION = Math.PI / 6;

export interface Turtle extends Point {
  /** The direction in radians, anticlockwise from east. */
  heading: number;
  /** The distance that it has still to travel. */
  remaining: number;
  /**
   * Set while it follows a wall: its direction, and the direction of the wall from it. Both are unit steps along an
   * axis.
   */
  following?: { along: Point; wall: Point };
}

export interface ClassicTable {
  obstacles: Obstacles;
  turtles: Turtle[];
  random: Random;
}

const reversed = ({ x, y }: Point) => ({ x: 0 - x, y: 0 - y });

/** Replaces the rectangles. A turtle that they would cover moves to the nearest free place. */
export function withRectangles(table: ClassicTable, rectangles: readonly Box[]): ClassicTable {
  const obstacles = new Obstacles(rectangles);
  const turtles = table.turtles.flatMap((turtle) => {
    const place = obstacles.isFree(turtle.x, turtle.y)
      ? turtle
      : obstacles.freeNear(turtle, TABLE.width + TABLE.height);
    return place ? [{ x: place.x, y: place.y, heading: turtle.heading, remaining: 0 }] : [];
  });
  return { obstacles, turtles, random: table.random };
}

export function newTable(rectangles: readonly Box[], random: Random): ClassicTable {
  return { obstacles: new Obstacles(rectangles), turtles: [], random };
}

/** Adds a turtle, or throws a `Refusal`. Next to a wall, the turtle is moved just far enough to fit. */
export function addTurtle({ obstacles, turtles }: ClassicTable, at: Point): Turtle {
  if (obstacles.rectangles.some((box) => contains(box, at.x, at.y)))
    throw new Refusal(say('billiards.insideRectangle'));
  if (turtles.length >= MOST_TURTLES)
    throw new Refusal(say('billiards.tableFull', { limit: MOST_TURTLES }));
  const place = obstacles.freeNear(at, 1.6 * TURTLE_RADIUS);
  if (!place) throw new Refusal(say('billiards.noRoom'));
  const turtle = { ...place, heading: Math.PI / 2, remaining: 0 };
  turtles.push(turtle);
  return turtle;
}

/** Stops the turtle and turns it away from the pointer. */
export function hold(turtle: Turtle, pointer: Point): void {
  turtle.remaining = 0;
  turtle.following = undefined;
  if (distance(turtle, pointer) > 0)
    turtle.heading = atan2(turtle.y - pointer.y, turtle.x - pointer.x);
}

export const journeyOf = (turtle: Point, pointer: Point, factor: number) =>
  Math.round(factor * distance(turtle, pointer));

export function launch(turtle: Turtle, pointer: Point, factor: number): void {
  hold(turtle, pointer);
  turtle.remaining = journeyOf(turtle, pointer, factor);
}

function headingToCentre({ x, y }: Point, random: Random): number {
  return atan2(-y, -x) + random.between(-DEVIATION, DEVIATION);
}

function isClearAhead(
  { x, y }: Point,
  heading: number,
  units: number,
  obstacles: Obstacles,
): boolean {
  for (let unit = 1; unit <= units; unit++) {
    if (!obstacles.isFree(x + unit * cos(heading), y + unit * sin(heading))) return false;
  }
  return true;
}

/** The turtle follows the wall in the direction that is closer to its blocked heading. */
function startFollowing(turtle: Turtle, obstacles: Obstacles): void {
  const across = { x: Math.sign(cos(turtle.heading)) || 1, y: 0 };
  const up = { x: 0, y: Math.sign(sin(turtle.heading)) || 1 };
  if (obstacles.touches(turtle.x + across.x, turtle.y))
    turtle.following = { wall: across, along: up };
  else if (obstacles.touches(turtle.x, turtle.y + up.y))
    turtle.following = { wall: up, along: across };
  else turtle.following = { wall: up, along: reversed(across) }; // It has hit the very tip of a corner.
}

function followWall(
  turtle: Turtle,
  following: NonNullable<Turtle['following']>,
  { obstacles, random }: ClassicTable,
): void {
  let { along, wall } = following;
  if (obstacles.isFree(turtle.x + wall.x, turtle.y + wall.y)) {
    const heading = headingToCentre(turtle, random);
    if (isClearAhead(turtle, heading, TURTLE_RADIUS, obstacles)) {
      Object.assign(turtle, { heading, following: undefined });
      return void walk(turtle, obstacles);
    }
    [along, wall] = [wall, reversed(along)]; // The centre is still behind the wall, so go around the corner.
  }
  for (let tries = 0; tries < 4; tries++) {
    const x = turtle.x + along.x;
    const y = turtle.y + along.y;
    if (obstacles.isFree(x, y)) {
      Object.assign(turtle, {
        x,
        y,
        heading: atan2(along.y, along.x),
        following: { along, wall },
      });
      return;
    }
    // The table's edge has no corner to go around, so the turtle turns back there.
    if (isOnTable(x, y)) [along, wall] = [reversed(wall), along];
    else along = reversed(along);
  }
}

function walk(turtle: Turtle, obstacles: Obstacles): boolean {
  const x = turtle.x + cos(turtle.heading);
  const y = turtle.y + sin(turtle.heading);
  if (!obstacles.isFree(x, y)) return false;
  turtle.x = x;
  turtle.y = y;
  return true;
}

/** Returns whether the turtle hit something. A step uses up one unit even if it cannot move, so every journey ends. */
function stepTurtle(turtle: Turtle, table: ClassicTable): boolean {
  turtle.remaining--;
  const hit = !turtle.following && !walk(turtle, table.obstacles);
  if (hit) {
    turtle.heading = headingToCentre(turtle, table.random);
    if (!walk(turtle, table.obstacles)) startFollowing(turtle, table.obstacles);
  }
  if (turtle.following) followWall(turtle, turtle.following, table);
  return hit;
}

/** Moves every travelling turtle one unit. */
export function step(table: ClassicTable, onHit?: (turtle: Turtle) => void): void {
  for (const turtle of table.turtles) {
    if (turtle.remaining > 0 && stepTurtle(turtle, table)) onHit?.(turtle);
  }
}
