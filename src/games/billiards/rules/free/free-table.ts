import { contains, distance, type Point } from '../../../../core/geometry';
import { say } from '../../../../core/language/phrase';
import { Refusal } from '../../../../core/refusal';
import { LONGEST_SHIFT, Simulation } from '../physics/simulation';
import { firstPositions, type Layout } from '../table/layout';
import { MOST_TURTLES, TURTLE_RADIUS } from '../table/table';

export const MOST_STROKES = 6000;
/** Turtles run four times as far here, since a long line is the point. */
export const FREE_GRIP = 0.25;

/** A pen's line: from x and y, to x and y, and the turtle that drew it. */
export type Stroke = [number, number, number, number, number];

export interface FreeTable {
  simulation: Simulation;
  strokes: Stroke[];
  /** Where each turtle's present line began. */
  pens: Point[];
}

/** Any table will do here, so a turtle that the editor would refuse steps aside. */
export function newFreeTable(layout: Layout): FreeTable {
  const simulation = Object.assign(new Simulation().load(layout, []), { grip: FREE_GRIP });
  const obstacles = simulation.terrain.space;
  const pens = firstPositions(layout).map(({ x, y }) => {
    const place = obstacles.freeNear({ x, y }, LONGEST_SHIFT, (at) => simulation.hasRoomAt(at)) ?? {
      x,
      y,
    };
    simulation.add({ ...place, coat: 'green', sunk: false });
    return place;
  });
  simulation.updateGates();
  return { simulation, strokes: [], pens };
}

export function addTurtle({ simulation, pens }: FreeTable, at: Point): void {
  const { solids, space } = simulation.terrain;
  if (solids.some((box) => contains(box, at.x, at.y)))
    throw new Refusal(say('billiards.insideRectangle'));
  if (simulation.turtles.length >= MOST_TURTLES)
    throw new Refusal(say('billiards.tableFull', { limit: MOST_TURTLES }));
  const place = space.freeNear(at, 2.2 * TURTLE_RADIUS, (near) => simulation.hasRoomAt(near));
  if (!place) throw new Refusal(say('billiards.noRoom'));
  simulation.add({ ...place, coat: 'green', sunk: false });
  simulation.updateGates();
  pens.push(place);
}

/** Ends a turtle's line at a point, and begins the next there. */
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

/** Turtles go straight between hits, so hits are all that a drawing has to keep. */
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
