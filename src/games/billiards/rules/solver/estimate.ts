import { distance, type Point } from '../../../../core/geometry';
import { shellsLeft } from '../round/round';
import { circlesOf, isAwake, type Layout, type Positions, type Turtle } from '../table/layout';
import { terrainOf } from '../table/terrain';
import { distanceMapTo } from './distance-map';

/** How far a turtle gets in one shot, about: when it is shot, and when it is knocked. */
const CARRY = { awake: 700, sleepy: 350 };
/** A way that a shut gate makes this much longer leads through it. */
const DETOUR = 100;

/** Where a turtle may stand to knock another. */
const STANCES = [-100, 0, 100].flatMap((x) =>
  [-100, 0, 100].map((y) => (x && y ? { x: 0.7 * x, y: 0.7 * y } : { x, y })),
);

const nearestOf = (places: Point[], to: Point) =>
  Math.min(...places.map((place) => distance(place, to)));

const sleepersIn = (positions: Positions) =>
  positions.filter(({ coat, sunk }) => coat === 'sleepy' && !sunk);

/** Guesses how many shots a position still needs, so that the solver tries the likeliest first. */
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
    const onward = (stance: Point) => toPonds.open({ x: x - stance.x / 2, y: y - stance.y / 2 });
    const best = STANCES.reduce((a, b) => (onward(b) < onward(a) ? b : a));
    return { x: x + best.x, y: y + best.y };
  }

  return (positions) => {
    const awake = positions.filter(isAwake);
    const sleepers = sleepersIn(positions);
    const holders = positions.filter((each) => !each.sunk && terrain.spotAt(each, 'switch'));
    /** Nobody holds a gate open for themselves. */
    const wayOf = (turtle: Turtle, ways: typeof toPonds) => {
      const way = holders.some((other) => other !== turtle) ? ways.open(turtle) : ways.shut(turtle);
      return { turtle, way, isShutIn: way > ways.open(turtle) + DETOUR };
    };
    const legs = awake.map((turtle) => wayOf(turtle, toPonds));
    let shots = awake.length + 0.8 * shellsLeft({ layout, positions });
    for (const sleeper of sleepers)
      shots += 1 + (toPonds.open(sleeper) + nearestOf(awake, behind(sleeper))) / CARRY.sleepy;
    if (sleepers.length > 0)
      legs.push(
        awake.map((each) => wayOf(each, toSleepers)).reduce((a, b) => (b.way < a.way ? b : a)),
      );
    for (const { way } of legs) shots += way / CARRY.awake;
    // The middle of a switch is the safest place on it.
    for (const holder of holders) shots += nearestOf(switches, holder) / CARRY.sleepy;

    // Another has yet to go to a switch, and so must not be sunk first.
    const shutIn = legs.find(({ isShutIn }) => isShutIn)?.turtle;
    if (!shutIn) return shots;
    const helpers = awake.filter((turtle) => turtle !== shutIn);
    const free = switches.filter((each) => nearestOf(holders, each) >= each.radius);
    const toSwitch = Math.min(...free.map((each) => nearestOf(helpers, each)));
    return shots + Math.min(4, 1 + toSwitch / CARRY.awake);
  };
}
