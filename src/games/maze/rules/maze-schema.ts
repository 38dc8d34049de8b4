// How a maze is written inside any stored format: its size, its ends, and one bit for each cell.
import * as v from 'valibot';
import { packBits, unpackBits } from '../../../core/bytes';
import { count, limit, requireFit } from '../../../core/limits';
import type { Maze } from './maze';

const side = v.pipe(count, v.minValue(1));

/** Base64 takes four characters for three bytes. */
const packedLength = (cells: number) => 4 * Math.ceil(cells / 24);

export const mazeSchema = (largestSide: number) =>
  v.pipe(
    v.object({ width: side, height: side, walls: v.string(), start: count, end: count }),
    limit((maze) => requireFit(maze, largestSide)),
    v.check(({ width, height, walls }) => walls.length <= packedLength(width * height)),
    v.check(({ width, height, start, end }) => Math.max(start, end) < width * height),
    v.transform((maze): Maze => ({
      ...maze,
      walls: unpackBits(maze.walls, maze.width * maze.height),
    })),
  );

export const plainMaze = ({ width, height, walls, start, end }: Maze) => ({
  width,
  height,
  walls: packBits(walls),
  start,
  end,
});
