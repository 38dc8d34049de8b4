import * as v from 'valibot';
import { defineFormat } from '../../../../storage/format';
import { LONGEST_PLAYER_NAME } from '../../../../storage/formats';
import { count, integerIn } from '../../../../core/limits';
import { byKey } from '../../../../storage/merge';
import { designedCourse } from './courses';
import { faultOf } from '../editor/faults';
import {
  COURSE_NAMES,
  golfFrom,
  HOLES,
  PLAYER_COATS,
  playersIn,
  turnsByHole,
  type Golf,
} from './golf';
import { firstPositions } from '../table/layout';
import { layout, scenery, speed } from '../table/schemas';

export const LONGEST_SEED = 40;

/** Opening a round plays all its shots again, so a hole has to stay small. */
const hole = v.pipe(
  v.object({ par: integerIn({ min: 1, max: 9 }), layout }),
  v.check((each) => each.layout.length <= 60 && firstPositions(each.layout).length === 1),
  v.check((each) => !faultOf(each.layout)),
);

const course = v.union([
  v.pipe(v.picklist(COURSE_NAMES), v.transform(designedCourse)),
  v.object({
    seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
    scenery,
    holes: v.pipe(v.array(hole), v.length(HOLES)),
  }),
]);

const shot = v.pipe(
  v.tuple([speed, speed]),
  v.transform(([vx, vy]) => ({ turtle: 0, vx, vy })),
);

/** Only the shots are stored, so no score can be made up. */
export const golfFormat = defineFormat<Golf>({
  name: 'billiards-golf',
  schema: v.pipe(
    v.object({
      course,
      players: integerIn({ min: 1, max: PLAYER_COATS.length }),
      shots: v.array(v.array(shot)),
    }),
    v.transform((data) => golfFrom(data.course, data.players, data.shots)),
    v.check((golf) => golf !== undefined),
    v.transform((golf) => golf as Golf),
  ),
  plain: (golf) => ({
    course: golf.course.name ?? golf.course,
    players: playersIn(golf),
    shots: turnsByHole(golf).map((turns) => turns.map(({ shot: { vx, vy } }) => [vx, vy])),
  }),
});

/** The fewest shots in a solo round, by a designed course's name or `seed SEED`. */
export const golfRecordsFormat = defineFormat<Partial<Record<string, number>>>({
  name: 'billiards-golf-records',
  schema: v.record(v.string(), count),
  merge: byKey(Math.min),
});

/** An empty one stands for the colour of that player's turtle. */
export const golfersFormat = defineFormat({
  name: 'billiards-golfers',
  schema: v.object({
    names: v.pipe(
      v.array(v.pipe(v.string(), v.maxLength(LONGEST_PLAYER_NAME))),
      v.length(PLAYER_COATS.length),
    ),
  }),
});
