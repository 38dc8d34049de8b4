import { gapsOf } from '../gaps';
import { runsCornerToCorner, type Maze } from '../maze';

export const MAZE_FILE = 'labirent.txt';
export const SOLUTION_FILE = 'labirent_cozum.txt';

/** The exercise's answer to a blocked maze. */
export const NO_SOLUTION_TEXT = 'labirentin çözümü yoktur\n';

const [X, O, ONE, S, E, SPACE, NEWLINE] = Array.from('XO1SE \n', (symbol) => symbol.charCodeAt(0));

/** The two bytes for an open cell and for a wall, each with its space. A table is faster here than a condition. */
const SPACED = new Uint16Array(Uint8Array.of(O, SPACE, X, SPACE).buffer);

const runsGapToGap = (maze: Maze) =>
  gapsOf(maze, true)
    ?.map(([cell]) => cell)
    .join() === [maze.start, maze.end].join();

/**
 * Writes the matrix of `X` and `O`, with `1` on the path if one is given. The ends are marked `S` and `E` where the
 * reader could not find them from the maze's shape.
 */
export function writeMaze(maze: Maze, path?: Int32Array): Uint8Array<ArrayBuffer> {
  const { walls, width, start, end } = maze;
  const pairs = new Uint16Array(walls.length);
  for (let cell = 0; cell < walls.length; cell++) pairs[cell] = SPACED[walls[cell]];
  const bytes = new Uint8Array(pairs.buffer);
  for (let at = 2 * width - 1; at < bytes.length; at += 2 * width) bytes[at] = NEWLINE;
  for (const cell of path ?? []) bytes[2 * cell] = ONE;
  if (!runsCornerToCorner(maze) && !(path && (start === end || runsGapToGap(maze)))) {
    bytes[2 * start] = S;
    bytes[2 * end] = E;
  }
  return bytes;
}
