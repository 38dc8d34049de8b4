import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { defineFormat } from '../../../core/format';
import { count, integerIn, numberIn } from '../../../core/limits';
import { LARGEST_SIDE, type Maze } from './maze';
import { SMALLEST_MATRIX } from './random-matrix';

export const MATRIX_SIDE = { min: SMALLEST_MATRIX, max: LARGEST_SIDE.page };

const side = integerIn({ min: 1, max: LARGEST_SIDE.page });

const mazeSchema = v.pipe(
  v.object({ width: side, height: side, walls: v.string(), start: count, end: count }),
  v.check(({ width, height, start, end }) => Math.max(start, end) < width * height),
  v.transform((maze): Maze => ({
    ...maze,
    walls: unpackBits(maze.walls, maze.width * maze.height),
  })),
);

const plainMaze = ({ width, height, walls, start, end }: Maze) => ({
  width,
  height,
  walls: packBits(walls),
  start,
  end,
});

export const mazeFormat = defineFormat({ name: 'maze', schema: mazeSchema, plain: plainMaze });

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
