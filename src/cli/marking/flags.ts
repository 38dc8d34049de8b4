// The flags that `maze test` and `maze mark` have in common.
import { testMazes } from '../../games/maze/rules/generating/test-mazes';
import { strictly, taskOf, type Mark } from '../../games/maze/rules/marking/marks';
import { secondsFlag, type Call } from '../command';

/** The seed is fixed, so that a student's own test and their teacher's marks agree. */
const USUAL_SEED = 'class';
const USUAL_SECONDS = 10;

export const testSeedOf = ({ flags }: Call) => flags.seed ?? USUAL_SEED;

export const testTasksOf = (call: Call) =>
  Object.entries(testMazes(testSeedOf(call))).map(([name, maze]) => taskOf(name, maze));

export const timeoutOf = (call: Call) => secondsFlag(call, 'timeout', USUAL_SECONDS);

export const asAsked = <Each extends Mark>({ flags }: Call, mark: Each) =>
  'shortest' in flags ? strictly(mark) : mark;
