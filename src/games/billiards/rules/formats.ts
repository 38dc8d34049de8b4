import * as v from 'valibot';
import { defineFormat } from '../../../core/format';
import { count, integerIn, numberIn } from '../../../core/limits';
import { randomSchema } from '../../../core/random';
import { FACTOR, STEPS_PER_SECOND, type ClassicTable } from './classic';
import { Obstacles } from './obstacles';
import { MOST_RECTANGLES, MOST_TURTLES } from './table';

const coordinate = numberIn({ min: -300_000, max: 300_000 });
const side = numberIn({ min: 1, max: 100_000 });
const point = v.object({ x: coordinate, y: coordinate });
const box = v.object({ ...point.entries, width: side, height: side });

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
      rectangles: v.pipe(v.array(box), v.maxLength(MOST_RECTANGLES)),
      turtles: v.pipe(v.array(classicTurtle), v.maxLength(MOST_TURTLES)),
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
