// Reads the walks that earlier releases of Maze stored.
import * as v from 'valibot';
import { say } from '../../core/language/phrase';
import { count, integerIn, listOfAtMost } from '../../core/limits';
import { MOST_STEPS, type WalkSetup } from '../../games/maze/rules/walk/rules';
import { unchanged, type Upgrade } from '../format';

const untimedWalk = v.looseObject({
  trail: listOfAtMost(MOST_STEPS + 1, say('common.steps'), count),
  time: count,
});

/** Version 3 did not store when each step was made, so the steps are spread evenly over the time. */
function withEvenPace(data: unknown) {
  const walk = v.parse(untimedWalk, data);
  const steps = Math.max(1, walk.trail.length - 1);
  return { ...walk, times: walk.trail.map((_, step) => Math.round((walk.time * step) / steps)) };
}

/** Version 2 added the kind of walk, 3 moved that, the level and the help to the attempt, and 5 added fog. */
export const walkUpgrades: Upgrade[] = [unchanged, unchanged, withEvenPace, unchanged];

const walkWithLevel = v.object({
  kind: v.optional(v.string()),
  level: integerIn({ min: 1, max: 1_000_000 }),
});

/** Works out where a walk came from, if it was stored without an attempt. Versions 1 and 2 hold its level. */
export function olderWalkAttempt({ setup: { maze } }: { setup: WalkSetup }, data: unknown) {
  const given = { origin: { kind: 'given' } } as const;
  const walk = v.safeParse(walkWithLevel, data);
  if (!walk.success) return given;
  const { kind, level } = walk.output;
  // Version 1 has no kind. Its daily maze was a square level 7, a shape that few screens give an ordinary level.
  const isLevel = kind ? kind === 'level' : level !== 7 || maze.width !== maze.height;
  return isLevel ? ({ origin: { kind: 'level', level } } as const) : given;
}
