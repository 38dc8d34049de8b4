import { contains, distance } from '../../../core/geometry';
import { say, type Phrase } from '../../../core/phrase';
import { firstPositions, isAwake, isRound, roundsOf, type Layout } from './layout';
import { isTurtle } from './limits';
import { TABLE, TURTLE_RADIUS } from './table';
import { terrainOf } from './terrain';

const HAIR = 1e-9;

/** Why the table cannot be played yet. */
export function faultOf(layout: Layout): Phrase | undefined {
  const [positions, ponds] = [firstPositions(layout), roundsOf(layout, 'pond')];
  if (!positions.some(isAwake) || ponds.length === 0) return say('billiards.needsTurtleAndPond');
  const terrain = terrainOf(layout);
  const hard = layout.filter(isRound).filter((item) => isTurtle(item) || item.kind === 'bumper');
  const crowded = hard.find(
    (item) =>
      isTurtle(item) &&
      (!contains(TABLE, item.x, item.y, HAIR - TURTLE_RADIUS) ||
        terrain.room.touches(item.x, item.y) ||
        hard.some(
          (other) =>
            other !== item &&
            distance(item, other) <
              TURTLE_RADIUS + (isTurtle(other) ? TURTLE_RADIUS : other.radius),
        )),
  );
  if (crowded) return say('billiards.turtleHasNoRoom', crowded);
  const pricked = positions.find((turtle) => terrain.zoneAt(turtle)?.kind === 'thorns');
  if (pricked) return say('billiards.turtleOnThorns', { x: pricked.x, y: pricked.y });
  const lone = terrain.burrows.find((burrow) => !terrain.exitOf(burrow));
  if (lone) return say('billiards.burrowIsAlone', lone);
  const blocked = terrain.burrows.find(({ x, y }) => !terrain.roomWithGatesOpen.isFree(x, y));
  if (blocked) return say('billiards.burrowIsBlocked', blocked);
  const covered = ponds.find((pond) => !terrain.roomWithGatesOpen.freeNear(pond, pond.radius));
  return covered && say('billiards.pondIsCovered', covered);
}
