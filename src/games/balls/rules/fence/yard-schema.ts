// The stored fields that both kinds of Fence have.
import * as v from 'valibot';
import { count, integerIn, numberIn, requireAtMost } from '../../../../core/limits';
import { say } from '../../../../core/language/phrase';
import { coverOf, worldSchema } from '../../../../physics/stored';
import { LONGEST_LOG, type Grid } from './yard';

export function yardSchemas({ columns, rows }: Grid) {
  const reach = v.optional(numberIn({ min: 0, max: columns }));
  const column = integerIn({ min: 0, max: columns - 1 });
  const row = integerIn({ min: 0, max: rows - 1 });
  return {
    world: v.pipe(
      worldSchema((balls, pegs, walls) => {
        requireAtMost(balls + pegs, columns * rows, say('balls.limit.balls'));
        requireAtMost(walls, columns * rows, say('balls.limit.walls'));
      }),
      v.check((world) => coverOf(world) <= 1),
    ),
    growing: v.optional(v.object({ column, row, upright: v.boolean(), back: reach, forth: reach })),
    log: {
      steps: integerIn({ min: 0, max: LONGEST_LOG }),
      walls: v.array(v.tuple([count, column, row, v.boolean()])),
    },
  };
}
