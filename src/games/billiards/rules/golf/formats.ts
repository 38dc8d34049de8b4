import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { integerIn, listOfAtMost } from '../../../../core/limits';
import { logOf, type MoveLog } from '../../../../engine/move-log';
import { bestsFormat } from '../../../../storage/bests';
import { defineFormat } from '../../../../storage/format';
import { LONGEST_PLAYER_NAME } from '../../../../storage/formats';
import { golfRecordsUpgrades } from '../../../../storage/migrations/billiards';
import { faultOf } from '../editor/faults';
import { firstPositions } from '../table/layout';
import { layoutOfAtMost, scenery, speed } from '../table/schemas';
import { designedCourse } from './courses';
import { COURSE_NAMES, HIGHEST_PAR, HOLES, PLAYER_COATS } from './golf';
import { golfRules, MOST_SHOTS_ON_HOLE, type GolfMove, type GolfSetup } from './rules';

export const LONGEST_SEED = 40;
/** Going on with a saved round simulates all its shots again, so a hole must stay small. */
const MOST_ITEMS_ON_HOLE = 60;

const hole = v.pipe(
  v.object({
    par: integerIn({ min: 1, max: HIGHEST_PAR }),
    layout: layoutOfAtMost(MOST_ITEMS_ON_HOLE),
  }),
  v.check(({ layout }) => firstPositions(layout).length === 1 && !faultOf(layout)),
);

const course = v.union([
  v.pipe(v.picklist(COURSE_NAMES), v.transform(designedCourse)),
  v.object({
    seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
    scenery,
    holes: v.pipe(listOfAtMost(HOLES, say('billiards.limit.holes'), hole), v.length(HOLES)),
  }),
]);

const shot = v.pipe(
  v.tuple([speed, speed]),
  v.transform(([vx, vy]) => ({ turtle: 0, vx, vy })),
);

const shotsOnHole = listOfAtMost(MOST_SHOTS_ON_HOLE, say('billiards.shots'), shot);

function velocitiesByHole({ moves }: MoveLog<GolfSetup, GolfMove>): number[][][] {
  const holes: number[][][] = [[]];
  for (const { move } of moves)
    if (move === 'nextHole') holes.push([]);
    else holes[holes.length - 1].push([move.vx, move.vy]);
  return holes;
}

/** It holds a list of shots for each hole that has been reached. It holds no scores, so none can be forged. */
export const golfFormat = defineFormat<MoveLog<GolfSetup, GolfMove>>({
  name: 'billiards-golf',
  schema: v.pipe(
    v.object({
      course,
      players: integerIn({ min: 1, max: PLAYER_COATS.length }),
      shots: listOfAtMost(HOLES, say('billiards.limit.holes'), shotsOnHole),
    }),
    v.transform(({ shots, ...setup }) => {
      const moves = shots.flatMap((onHole): GolfMove[] => ['nextHole', ...onHole]);
      return logOf(setup, moves.slice(1));
    }),
  ),
  plain: (log) => ({
    course: log.setup.course.name ?? log.setup.course,
    players: log.setup.players,
    shots: velocitiesByHole(log),
  }),
});

export const golfType = { rules: golfRules, format: golfFormat };

/** The fewest shots in a solo round. A row's key is the name of a designed course, or `seed SEED`. */
export const golfRecordsFormat = bestsFormat(
  'billiards-golf-records',
  { shots: 'least' },
  golfRecordsUpgrades,
);

/** The players' names. A player with an empty name is called by the colour of their turtle. */
export const golfersFormat = defineFormat({
  name: 'billiards-golfers',
  schema: v.object({
    names: v.pipe(
      v.array(v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME))),
      v.length(PLAYER_COATS.length),
    ),
  }),
});
