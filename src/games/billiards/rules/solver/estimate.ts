import { distance, type Point } from '../../../../core/geometry';
import { shellsLeft } from '../round/round';
import { circlesOf, isAwake, type Layout, type Positions, type Turtle } from '../table/layout';
import { terrainOf } from '../table/terrain';
import { distanceMapTo } from './distance-map';

/** Roughly how far a turtle travels in one shot: an awake one that is shot, and a sleeper that is knocked. */
const TRAVEL = { awake: 700, sleepy: 350 };
/** If shutting the gates makes a path this much longer, the path goes through a gate. */
const DETOUR = 100;

/** The offsets from a sleeper at which a turtle may stand to knock it. */
const KNOCKING_OFFSETS = [-100, 0, 100].flatMap((x) =>
  [-100, 0, 100].map((y) => (x && y ? { x: 0.7 * x, y: 0.7 * y } : { x, y })),
);

const nearestOf = (places: Point[], to: Point) =>
  Math.min(...places.map((place) => distance(place, to)));

const sleepersIn = (positions: Positions) =>
  positions.filter(({ coat, sunk }) => coat === 'sleepy' && !sunk);

/**
 * Returns a function that estimates how many shots a position still needs. The solver tries the lowest estimate first.
 */
export function estimatorFor(layout: Layout, start: Positions): (positions: Positions) => number {
  const terrain = terrainOf(layout);
  const switches = circlesOf(layout, 'switch');
  const waysOf = (goals: Point[]) => {
    const shut = distanceMapTo(goals, layout, false);
    return { shut, open: terrain.gates.length > 0 ? distanceMapTo(goals, layout, true) : shut };
  };
  const toPonds = waysOf(circlesOf(layout, 'pond'));
  const toSleepers = waysOf(sleepersIn(start));

  function behind({ x, y }: Point): Point {
    const onward = (offset: Point) => toPonds.open({ x: x - offset.x / 2, y: y - offset.y / 2 });
    const best = KNOCKING_OFFSETS.reduce((a, b) => (onward(b) < onward(a) ? b : a));
    return { x: x + best.x, y: y + best.y };
  }

  return (positions) => {
    const awake = positions.filter(isAwake);
    const sleepers = sleepersIn(positions);
    const holders = positions.filter((each) => !each.sunk && terrain.spotAt(each, 'switch'));
    /** A turtle cannot hold a gate open for itself. */
    const wayOf = (turtle: Turtle, ways: typeof toPonds) => {
      const way = holders.some((other) => other !== turtle) ? ways.open(turtle) : ways.shut(turtle);
      return { turtle, way, isShutIn: way > ways.open(turtle) + DETOUR };
    };
    const legs = awake.map((turtle) => wayOf(turtle, toPonds));
    let shots = awake.length + 0.8 * shellsLeft({ layout, positions });
    for (const sleeper of sleepers)
      shots += 1 + (toPonds.open(sleeper) + nearestOf(awake, behind(sleeper))) / TRAVEL.sleepy;
    if (sleepers.length > 0)
      legs.push(
        awake.map((each) => wayOf(each, toSleepers)).reduce((a, b) => (b.way < a.way ? b : a)),
      );
    for (const { way } of legs) shots += way / TRAVEL.awake;
    // Prefer the centre of a switch, where a small error still leaves the turtle on it.
    for (const holder of holders) shots += nearestOf(switches, holder) / TRAVEL.sleepy;

    // If a turtle is behind a shut gate, another must go to a switch first, and so must not be sunk yet.
    const shutIn = legs.find(({ isShutIn }) => isShutIn)?.turtle;
    if (!shutIn) return shots;
    const helpers = awake.filter((turtle) => turtle !== shutIn);
    const free = switches.filter((each) => nearestOf(holders, each) >= each.radius);
    const toSwitch = Math.min(...free.map((each) => nearestOf(helpers, each)));
    return shots + Math.min(4, 1 + toSwitch / TRAVEL.awake);
  };
}
