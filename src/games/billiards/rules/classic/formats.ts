import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { count, integerIn, listOfAtMost } from '../../../../core/limits';
import { randomSchema } from '../../../../core/random';
import { defineFormat } from '../../../../storage/format';
import { Obstacles } from '../table/obstacles';
import { box, point } from '../table/schemas';
import { MOST_RECTANGLES, MOST_TURTLES } from '../table/table';
import { FACTOR, STEPS_PER_SECOND, type ClassicTable } from './classic';

const classicTurtle = v.object({
  ...point.entries,
  heading: v.number(),
  remaining: count,
  following: v.optional(v.object({ along: point, wall: point })),
});

export const classicFormat = defineFormat<ClassicTable>({
  name: 'billiards-classic',
  schema: v.pipe(
    v.object({
      rectangles: listOfAtMost(MOST_RECTANGLES, say('billiards.rectangles'), box),
      turtles: listOfAtMost(MOST_TURTLES, say('billiards.limit.turtles'), classicTurtle),
      random: randomSchema,
    }),
    v.transform(({ rectangles, turtles, random }) => ({
      obstacles: new Obstacles(rectangles),
      turtles,
      random,
    })),
  ),
  plain: ({ obstacles, turtles, random }) => ({
    rectangles: obstacles.rectangles,
    turtles,
    random,
  }),
});

export const classicSetupFormat = defineFormat({
  name: 'billiards-classic-setup',
  schema: v.object({ factor: integerIn(FACTOR), stepsPerSecond: integerIn(STEPS_PER_SECOND) }),
});
