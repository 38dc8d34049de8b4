import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { STEPS_PER_SECOND } from '../../../../physics/world';
import { anyShot } from '../../../../testing/bots/billiards';
import { edited } from '../../../../testing/players/billiards';
import { inLanguage } from '../../../../testing/texts';
import { faultOf } from '../editor/faults';
import { FREE_GRIP, newFreeTable } from '../free/free-table';
import { barriersOf, firstPositions, gapTo as gapToBarrier } from '../table/layout';
import { TURTLE_RADIUS } from '../table/table';
import { FULL_POWER } from './shot';
import { Simulation } from './simulation';

const round = (kind, x, y, radius = kind === 'turtle' ? TURTLE_RADIUS : 30) => ({
  kind,
  x,
  y,
  radius,
});
const box = (kind, x, y, width, height) => ({ kind, x, y, width, height });
const POND = round('pond', 250, 180);

/** How far rounding may let a turtle overlap something. */
const EPSILON = 0.01;

function gapTo({ x, y, width, height }, at) {
  return Math.hypot(
    Math.max(x - at.x, 0, at.x - x - width),
    Math.max(y - at.y, 0, at.y - y - height),
  );
}

const isSolid = ({ kind }) => kind === 'wall' || kind === 'centre';

/** Returns a function that says what is wrong with a turtle's place on this table, or gives undefined. */
function faultFinder(layout) {
  const room = TURTLE_RADIUS - EPSILON;
  const walls = layout.filter(isSolid);
  const slants = barriersOf(layout).filter(({ bar }) => bar);
  const gates = layout.filter(({ kind }) => kind === 'gate');
  const bumpers = layout.filter(({ kind }) => kind === 'bumper');
  return (at, areGatesOpen) => {
    if (!(Math.abs(at.x) <= 320 - room && Math.abs(at.y) <= 240 - room)) return 'off the table';
    if (walls.some((wall) => gapTo(wall, at) < room)) return 'in a wall';
    if (slants.some((slant) => gapToBarrier(slant, at) < room)) return 'in a slant';
    // A turtle that has only just left a gate may still overlap it a little, until it is pushed out.
    if (!areGatesOpen && gates.some((gate) => gapTo(gate, at) < room - 1)) return 'in a shut gate';
    const isInBumper = bumpers.some((bumper) => distance(bumper, at) < bumper.radius + room);
    return isInBumper ? 'in a bumper' : undefined;
  };
}

/** Follows every turtle's whole path, hit by hit and a few units at a time, until the shot is over. */
function expectValidShot(simulation, shot) {
  const { world, layout } = simulation.shoot(shot);
  const faultAt = faultFinder(layout);
  const fail = (what) => expect.fail(`${what} at step ${simulation.steps}`);
  while (simulation.isMoving) {
    const paths = simulation.positions.map((turtle) => [turtle]);
    const wereGatesOpen = simulation.areGatesOpen;
    simulation.step();
    if (simulation.steps > 20 * STEPS_PER_SECOND) fail('Still rolling');
    for (const hit of range(world.hits.count).map((index) => world.hits.at(index))) {
      paths[simulation.turtleOf(hit.disc)].push(hit);
      if (hit.otherCentre) paths[simulation.turtleOf(hit.other)].push(hit.otherCentre);
    }
    const { positions, events } = simulation;
    positions.forEach((turtle, index) => {
      const left = events.find(
        ({ turtle: whose, kind }) => whose === index && ['thorns', 'burrow'].includes(kind),
      );
      const path = [...paths[index], left ?? turtle];
      const places = path.slice(1).flatMap((to, leg) =>
        range(9).map((part) => ({
          x: path[leg].x + ((to.x - path[leg].x) * part) / 8,
          y: path[leg].y + ((to.y - path[leg].y) * part) / 8,
        })),
      );
      const fault = [...places, turtle]
        .map((at) => faultAt(at, wereGatesOpen || turtle.sunk))
        .find(Boolean);
      if (fault) fail(`Turtle ${index} is ${fault}`);
      const isIn = (other) =>
        other !== turtle && !other.sunk && distance(turtle, other) < 2 * (TURTLE_RADIUS - EPSILON);
      if (!turtle.sunk && positions.some(isIn)) fail(`Turtle ${index} is in another`);
    });
  }
}

const tableOf = (layout, grip = 1) =>
  Object.assign(new Simulation().load(layout, firstPositions(layout)), { grip });

describe.each([44, 45, 50, 80])('between bumpers at ±%i', (x) => {
  const layout = [round('turtle', 0, 0), round('bumper', -x, 0), round('bumper', x, 0), POND];

  it.each([1, 0.5, 0.1])('a shot at power %f stays there, and ends', (power) => {
    expect(faultOf(layout)).toBeUndefined();
    for (const simulation of [tableOf(layout), tableOf(layout, FREE_GRIP)]) {
      expectValidShot(simulation, { turtle: 0, vx: power * FULL_POWER, vy: 0 });
      expect(simulation.positions[0].sunk).toBe(false);
      expect(Math.abs(simulation.positions[0].x)).toBeLessThan(x - 43.9);
    }
  });
});

it('thorns send a turtle back beside one that has taken its place', () => {
  const simulation = tableOf([
    round('turtle', 0, 0),
    round('turtle', -40, 0),
    box('thorns', 200, -50, 40, 100),
    POND,
  ]);
  simulation.shoot({ turtle: 1, vx: 2, vy: 0 });
  expectValidShot(simulation, { turtle: 0, vx: 6, vy: 0 });
  expect(simulation.penalties).toBe(1);
  expect(distance(simulation.positions[0], { x: 0, y: 0 })).toBeLessThan(30);
});

/** Items in a row with little or no room between them. This is the hardest case for bumpers. */
function tightRow(random) {
  let x = -150;
  return range(3 + random.below(4)).map(() => {
    const kind = random.pick(['bumper', 'bumper', 'turtle', 'turtle', 'wall']);
    const half = kind === 'bumper' ? 30 : TURTLE_RADIUS;
    const middle = x + random.pick([0, 0, 1, 6, 20]) + half;
    x = middle + half;
    return kind === 'wall' ? box(kind, middle - half, -40, 2 * half, 80) : round(kind, middle, 0);
  });
}

function acceptedTable(random) {
  let layout = [POND, round('turtle', -250, 0), ...(random.chance(0.5) ? tightRow(random) : [])];
  for (let edits = random.below(40); edits > 0; edits--) {
    let next = edited(layout, random);
    if (next.at(-1).kind === 'burrow')
      next = [...next, round('burrow', random.between(-300, 300), random.between(-220, 220))];
    if (!faultOf(next)) layout = next;
  }
  return layout;
}

it('on any table that the editor accepts, nothing passes through anything, and a shot ends within 20 s', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = Random.seeded(seed);
      const layout = acceptedTable(random);
      fc.pre(!faultOf(layout));
      const simulation = tableOf(layout, random.pick([1, 1, FREE_GRIP]));
      for (let shots = 0; shots < 4; shots++) {
        expectValidShot(simulation, anyShot(random.below(simulation.turtles.length), random));
        if (simulation.grip === 1) simulation.load(layout, simulation.positions);
      }
    }),
    { numRuns: 120, endOnFailure: true },
  );
});

it('the Free table moves turtles off thorns and out of bumpers, and leaves the others', () => {
  const turtles = [round('turtle', -200, 0), round('turtle', 0, 0), round('turtle', 200, 0)];
  const { positions } = newFreeTable([
    ...turtles,
    box('thorns', -220, -20, 40, 40),
    round('bumper', 0, 0),
  ]).simulation;
  const moved = positions.map((turtle, index) => distance(turtle, turtles[index]));
  expect(moved).toEqual([expect.closeTo(20, -1), expect.closeTo(44, -1), 0]);
});

describe('the editor', () => {
  const faultWith = (...items) =>
    inLanguage(faultOf([round('turtle', -200, 0), round('pond', 0, 0), ...items]));

  it('refuses a turtle on thorns, unless other ground covers them', () => {
    const thorns = box('thorns', -220, -20, 40, 40);
    expect(faultWith(thorns)).toMatch(/turtle at -200, 0 is on thorns/);
    expect(faultWith(thorns, { ...thorns, kind: 'sand' })).toBeUndefined();
  });

  it('refuses a pond that is wholly under walls, and not one that shows beside them', () => {
    expect(faultWith(box('wall', -40, -40, 80, 80))).toMatch(/pond at 0, 0 lies under a wall/);
    expect(faultWith(box('wall', -40, -40, 40, 80), box('centre', 0, -40, 40, 80))).toMatch(
      /under a wall/,
    );
    expect(faultWith(box('wall', -40, -40, 40, 80))).toBeUndefined();
  });

  it('refuses a turtle that hangs over the edge', () => {
    expect(faultWith(round('turtle', 310, 0))).toMatch(/overlaps/);
    expect(faultWith(round('turtle', 306, 0))).toBeUndefined();
  });
});
