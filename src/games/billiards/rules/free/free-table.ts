import { contains, distance, type Point } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { LONGEST_SHIFT, Simulation } from '../physics/simulation';
import { firstPositions, type Layout, type Turtle } from '../table/layout';
import { MOST_TURTLES, TABLE, TURTLE_RADIUS } from '../table/table';

export const MOST_STROKES = 6000;
/** Friction is lower on the Free table, so that turtles draw longer lines. */
export const FREE_GRIP = 0.25;

const FIRST_PLACE = { x: 0, y: 40 };
/** How far a new turtle may be moved to find room for it. */
const NEW_TURTLE_SHIFT = 2.2 * TURTLE_RADIUS;

/** One straight line of the drawing. */
export type Stroke = [fromX: number, fromY: number, toX: number, toY: number, turtle: number];

export interface FreeTable {
  simulation: Simulation;
  strokes: Stroke[];
  /** Where each turtle's present line began. */
  pens: Point[];
}

const turtleAt = (place: Point): Turtle => ({ ...place, coat: 'green', sunk: false });

/**
 * Where the turtles start. Any layout is allowed here, so a turtle that has no room is moved aside. A layout without
 * a turtle gets one near the centre. This is slow on a crowded table.
 */
export function startingPlaces(layout: Layout): Point[] {
  const simulation = new Simulation().load(layout, []);
  const { space } = simulation.terrain;
  const hasRoom = (at: Point) => simulation.hasRoomAt(at);
  const turtles = firstPositions(layout);
  if (turtles.length === 0) {
    const clearOfWalls = space.freeNear(FIRST_PLACE, TABLE.width);
    const place = clearOfWalls && space.freeNear(clearOfWalls, NEW_TURTLE_SHIFT, hasRoom);
    return place ? [place] : [];
  }
  return turtles.map(({ x, y }) => {
    const place = space.freeNear({ x, y }, LONGEST_SHIFT, hasRoom) ?? { x, y };
    simulation.add(turtleAt(place));
    return place;
  });
}

export function newFreeTable(layout: Layout, places = startingPlaces(layout)): FreeTable {
  const simulation = new Simulation().load(layout, places.map(turtleAt));
  simulation.grip = FREE_GRIP;
  return { simulation, strokes: [], pens: [...places] };
}

export function addTurtle({ simulation, pens }: FreeTable, at: Point): void {
  const { solids, space } = simulation.terrain;
  if (solids.some((box) => contains(box, at.x, at.y)))
    throw new Refusal(say('billiards.insideRectangle'));
  if (simulation.turtles.length >= MOST_TURTLES)
    throw new Refusal(say('billiards.tableFull', { limit: MOST_TURTLES }));
  const place = space.freeNear(at, NEW_TURTLE_SHIFT, (near) => simulation.hasRoomAt(near));
  if (!place) throw new Refusal(say('billiards.noRoom'));
  simulation.add(turtleAt(place));
  simulation.updateGates();
  pens.push(place);
}

/** Ends a turtle's line at a point, and begins its next line there. The line is kept only if `draws` is true. */
export function penTo(
  table: FreeTable,
  turtle: number | undefined,
  { x, y }: Point,
  draws: boolean,
): void {
  if (turtle === undefined) return;
  const from = table.pens[turtle];
  const tenth = (value: number) => Math.round(10 * value) / 10;
  if (draws && distance(from, { x, y }) > 0.5)
    table.strokes.push([tenth(from.x), tenth(from.y), tenth(x), tenth(y), turtle]);
  if (table.strokes.length > MOST_STROKES) table.strokes = table.strokes.slice(-0.8 * MOST_STROKES);
  table.pens[turtle] = { x, y };
}

/** Runs one step. Turtles move straight between hits, so the drawing only needs a new line at each hit. */
export function step(table: FreeTable, draws: boolean): void {
  const { simulation } = table;
  const { world } = simulation;
  simulation.step();
  for (let index = 0; index < world.hits.count; index++) {
    const hit = world.hits.at(index);
    penTo(table, simulation.turtleOf(hit.disc), hit, draws);
    if (hit.other !== undefined && hit.otherCentre)
      penTo(table, simulation.turtleOf(hit.other), hit.otherCentre, draws);
  }
  for (const event of simulation.events) {
    const { kind, turtle } = event;
    if (kind === 'shell' || kind === 'gates') continue;
    penTo(table, turtle, kind === 'sunk' ? simulation.turtles[turtle] : event, draws);
    penTo(table, turtle, simulation.positions[turtle], false);
  }
}
