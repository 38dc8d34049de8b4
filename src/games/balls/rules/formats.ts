import * as v from 'valibot';
import { defineFormat } from '../../../core/format';
import { count, integerIn, numberIn } from '../../../core/limits';
import { randomSchema } from '../../../core/random';
import { BALL_COUNT, BALL_SIDE, SPEED } from './classic';

export const MOST_PICTURES = 12;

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
    balls: v.pipe(v.array(ball), v.minLength(BALL_COUNT.min), v.maxLength(BALL_COUNT.max)),
    hits: count,
    random: randomSchema,
  }),
});

export const classicSetupFormat = defineFormat({
  name: 'balls-classic-setup',
  schema: v.object({ speed: integerIn(SPEED), showBoxes: v.boolean(), paused: v.boolean() }),
});

export const picturesFormat = defineFormat({
  name: 'balls-pictures',
  schema: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      aspect: numberIn({ min: 0.001, max: 1000 }),
      url: v.pipe(v.string(), v.regex(/^data:image\/(png|webp);base64,[\w+/=]+$/)),
    }),
  ),
});
