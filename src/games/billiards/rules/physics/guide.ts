import { distance, type Point } from '../../../../core/geometry';
import type { Shot } from './shot';
import { Simulation } from './simulation';

/** How far ahead the aim guide shows, in table units. */
export const GUIDE_LENGTHS = { short: 150, medium: 450, long: 1500 };

const STRUCK_LENGTH = 130;
/** A limit on the steps times the discs, so that a crowded table cannot stall a frame. */
const MOST_WORK = 9000;

/** A point on a path. `surfaces` is set where the turtle comes out of a burrow. */
export type Waypoint = Point & { surfaces?: true };

export interface Guide {
  /** The turtle's centre after each step, and at each hit between them. */
  path: Waypoint[];
  bounces: Point[];
  /** The path of the first turtle that it hits. */
  struck: Waypoint[];
}

const ahead = new Simulation();

/** Simulates the shot on a copy of the table, so the guide shows exactly what the real shot will do. */
export function guideFor(table: Simulation, shot: Shot, reach: number): Guide {
  const { world } = ahead.copy(table).shoot(shot);
  const placeOf = (turtle: number) => ({
    ...(ahead.discOf(turtle) < 0 ? ahead.turtles[turtle] : world.centre(ahead.discOf(turtle))),
  });
  const { x, y } = placeOf(shot.turtle);
  const guide: Guide = { path: [{ x, y }], bounces: [], struck: [] };
  const own = { turtle: shot.turtle, points: guide.path, left: reach };
  const other = { turtle: -1, points: guide.struck, left: 0 };
  const extend = (trail: typeof own, point: Point) => {
    trail.left -= distance(trail.points.at(-1) ?? point, point);
    trail.points.push({ x: point.x, y: point.y });
  };
  for (
    let work = 0;
    (own.left > 0 || other.left > 0) && ahead.isMoving && work < MOST_WORK;
    work += world.count
  ) {
    ahead.step();
    for (let index = 0; index < world.hits.count; index++) {
      const hit = world.hits.at(index);
      const first = ahead.turtleOf(hit.disc);
      const second = hit.other === undefined ? undefined : ahead.turtleOf(hit.other);
      for (const [turtle, partner, at] of [
        [first, second, hit],
        [second, first, hit.otherCentre],
      ] as const) {
        if (turtle === other.turtle && other.left > 0 && at) extend(other, at);
        if (turtle !== own.turtle || own.left <= 0 || !at) continue;
        extend(own, at);
        guide.bounces.push({ x: at.x, y: at.y });
        if (partner === undefined || other.turtle >= 0) continue;
        Object.assign(other, { turtle: partner, left: Math.min(reach, STRUCK_LENGTH) });
        if (turtle === second) extend(other, hit);
      }
    }
    for (const trail of [own, other].filter(({ left }) => left > 0)) {
      const event = ahead.events.find(
        ({ turtle, kind }) => turtle === trail.turtle && kind !== 'shell',
      );
      const place = placeOf(trail.turtle);
      extend(trail, event && event.kind !== 'sunk' ? event : place);
      if (event?.kind === 'burrow') trail.points.push({ x: place.x, y: place.y, surfaces: true });
      else if (event) trail.left = 0;
    }
  }
  return guide;
}
