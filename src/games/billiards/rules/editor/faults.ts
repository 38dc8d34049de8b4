import { contains, distance, type Point } from '../../../../core/geometry';
import { say, type Phrase } from '../../../../core/language/phrase';
import { circlesOf, firstPositions, isAwake, isCircle, type Layout } from '../table/layout';
import { isTurtle } from '../table/limits';
import { TABLE, TURTLE_RADIUS } from '../table/table';
import { terrainOf } from '../table/terrain';

const EPSILON = 1e-9;
/** Limits the work of looking for covered ponds, so that no table freezes the page. */
const MOST_PONDS_TIMES_WALLS = 2000;

/** Why a table cannot be played yet, and where on it the problem is. */
interface Fault {
  text: Phrase;
  at?: Point;
}

type Trouble =
  'turtleHasNoRoom' | 'turtleOnThorns' | 'burrowIsAlone' | 'burrowIsBlocked' | 'pondIsCovered';

const faultAt = ({ x, y }: Point, trouble: Trouble): Fault => ({
  text: say(`billiards.${trouble}`, { x, y }),
  at: { x, y },
});

export const faultOf = (layout: Layout) => findFault(layout)?.text;

export function findFault(layout: Layout): Fault | undefined {
  const positions = firstPositions(layout);
  const ponds = circlesOf(layout, 'pond');
  if (!positions.some(isAwake) || ponds.length === 0)
    return { text: say('billiards.needsTurtleAndPond') };
  const terrain = terrainOf(layout);
  const hard = layout.filter(isCircle).filter((item) => isTurtle(item) || item.kind === 'bumper');
  const crowded = hard.find(
    (item) =>
      isTurtle(item) &&
      (!contains(TABLE, item.x, item.y, EPSILON - TURTLE_RADIUS) ||
        terrain.space.touches(item.x, item.y) ||
        hard.some(
          (other) =>
            other !== item &&
            distance(item, other) <
              TURTLE_RADIUS + (isTurtle(other) ? TURTLE_RADIUS : other.radius),
        )),
  );
  if (crowded) return faultAt(crowded, 'turtleHasNoRoom');
  const pricked = positions.find((turtle) => terrain.zoneAt(turtle)?.kind === 'thorns');
  if (pricked) return faultAt(pricked, 'turtleOnThorns');
  const lone = terrain.burrows.find((burrow) => !terrain.exitOf(burrow));
  if (lone) return faultAt(lone, 'burrowIsAlone');
  const blocked = terrain.burrows.find(({ x, y }) => !terrain.spaceWithGatesOpen.isFree(x, y));
  if (blocked) return faultAt(blocked, 'burrowIsBlocked');
  // Only a pond whose centre is blocked needs a search. On a table with thousands of walls, only the first few get one.
  const space = terrain.spaceWithGatesOpen;
  const covered = ponds
    .filter(({ x, y }) => !space.isFree(x, y))
    .slice(0, Math.ceil(MOST_PONDS_TIMES_WALLS / Math.max(1, terrain.barriers.length)))
    .find((pond) => !space.freeNear(pond, pond.radius));
  return covered && faultAt(covered, 'pondIsCovered');
}
