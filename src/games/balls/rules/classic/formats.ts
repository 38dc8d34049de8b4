import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, integerIn, listOfAtMost, numberIn } from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import { defineFormat } from '../../../../storage/format';
import { BALL_COUNT, BALL_SIDE, SPEED } from './classic';

const place = numberIn({ min: 0, max: 2000 });
const courtSide = numberIn({ min: 300, max: 2000 });
const side = numberIn({ min: 1, max: BALL_SIDE });
const direction = numberIn({ min: -1, max: 1 });

const ball = v.object({
  x: place,
  y: place,
  width: side,
  height: side,
  dx: direction,
  dy: direction,
  picture: v.string(),
});

export const courtFormat = defineFormat({
  name: 'balls-classic',
  schema: v.object({
    width: courtSide,
    height: courtSide,
    balls: v.pipe(
      listOfAtMost(BALL_COUNT.max, say('balls.limit.balls'), ball),
      v.minLength(BALL_COUNT.min),
    ),
    hits: count,
    random: randomSchema,
  }),
});

export const classicSetupFormat = defineFormat({
  name: 'balls-classic-setup',
  schema: v.object({ speed: integerIn(SPEED), showBoxes: v.boolean(), paused: v.boolean() }),
});
