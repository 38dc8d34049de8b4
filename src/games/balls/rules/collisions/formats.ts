import * as v from 'valibot';
import { say } from '../../../../core/language/phrase';
import { integerIn, listOfAtMost, numberIn } from '../../../../core/limits';
import { defineFormat } from '../../../../storage/format';
import { LONGEST_RUN } from './run';
import { isValidSetUp, LIMITS, type SetUp, type Velocity } from './set-up';

export interface Trial {
  setUp: SetUp;
  /** The step of the run that is on show. */
  step: number;
  /** The velocity that the student predicts for each ball of the first collision between balls. */
  guesses?: Velocity[];
}

const speed = numberIn(LIMITS.velocity);
const guess = numberIn(LIMITS.guess);
const ball = v.object({
  mass: numberIn(LIMITS.mass),
  x: numberIn(LIMITS.x),
  y: numberIn(LIMITS.y),
  vx: speed,
  vy: speed,
});

export const trialFormat = defineFormat<Trial>({
  name: 'balls-collisions',
  schema: v.object({
    setUp: v.pipe(
      v.object({
        isPlane: v.boolean(),
        balls: v.pipe(
          listOfAtMost(LIMITS.balls.max, say('balls.limit.balls'), ball),
          v.minLength(LIMITS.balls.min),
        ),
        elasticity: numberIn(LIMITS.elasticity),
        hasWalls: v.boolean(),
      }),
      v.check((setUp) => isValidSetUp(setUp)),
    ),
    step: integerIn({ min: 0, max: LONGEST_RUN }),
    guesses: v.optional(
      listOfAtMost(LIMITS.balls.max, say('balls.limit.balls'), v.object({ vx: guess, vy: guess })),
    ),
  }),
});
