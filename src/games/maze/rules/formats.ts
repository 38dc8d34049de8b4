import * as v from 'valibot';
import { integerIn, numberIn } from '../../../core/limits';
import { defineFormat } from '../../../storage/format';
import { GENERATORS, SMALLEST_SIDE } from './generating/generate';
import { SMALLEST_MATRIX } from './generating/random-matrix';
import { LARGEST_SIDE } from './maze';
import { mazeSchema, plainMaze } from './maze-schema';
import { SOLVER_NAMES } from './solving/solvers';

export { progressFormat, tripFormat } from './journey/formats';
export { walkFormat, walkRecordsFormat } from './walk/formats';

export const MATRIX_SIDE = { min: SMALLEST_MATRIX, max: LARGEST_SIDE.page };

export const mazeFormat = defineFormat({
  name: 'maze',
  schema: mazeSchema(LARGEST_SIDE.page),
  plain: plainMaze,
});

export const classicSetupFormat = defineFormat({
  name: 'maze-classic-setup',
  schema: v.object({
    width: integerIn(MATRIX_SIDE),
    height: integerIn(MATRIX_SIDE),
    pureChance: v.boolean(),
    letters: v.boolean(),
  }),
});

export const playbackFormat = defineFormat({
  name: 'maze-playback',
  schema: v.object({
    position: numberIn({ min: 0, max: 1 }),
    speed: numberIn({ min: 0.01, max: 100 }),
    paused: v.boolean(),
  }),
});

export const SIDE = { min: SMALLEST_SIDE, max: LARGEST_SIDE.page };
export const LOOPS = { min: 0, max: 50 };
export const DENSITY = { min: 0, max: 70 };
export const MOST_RACERS = 4;

export const setupFormat = defineFormat({
  name: 'maze-setup',
  schema: v.object({
    fog: v.boolean(),
    solvers: v.pipe(v.array(v.picklist(SOLVER_NAMES)), v.minLength(1), v.maxLength(MOST_RACERS)),
    recipe: v.object({
      width: integerIn(SIDE),
      height: integerIn(SIDE),
      generator: v.picklist(GENERATORS),
      seed: v.string(),
      loops: integerIn(LOOPS),
      density: integerIn(DENSITY),
    }),
  }),
});
