import { say, sentences, type Phrase } from '../../../../core/language/phrase';
import { gapsOf } from '../gaps';
import { placeOf, runsCornerToCorner, type Maze } from '../maze';

export const MAZE_FILE = 'labirent.txt';
export const SOLUTION_FILE = 'labirent_cozum.txt';

/** The exercise's answer to a blocked maze. */
export const NO_SOLUTION_TEXT = 'labirentin çözümü yoktur\n';

const [X, O, ONE, S, E, SPACE, NEWLINE] = Array.from('XO1SE \n', (symbol) => symbol.charCodeAt(0));

/** An open cell and a wall, each with its space. Looking one up is faster than choosing. */
const SPACED = new Uint16Array(Uint8Array.of(O, SPACE, X, SPACE).buffer);

const runsGapToGap = (maze: Maze) =>
  gapsOf(maze, true)
    ?.map(([cell]) => cell)
    .join() === [maze.start, maze.end].join();

/** The matrix of `X` and `O`, with `1` on the way if there is one. Ends that the maze's shape does not tell are `S` and `E`. */
export function writeMaze(maze: Maze, path?: Int32Array): Uint8Array<ArrayBuffer> {
  const { walls, width, start, end } = maze;
  const pairs = new Uint16Array(walls.length);
  for (let cell = 0; cell < walls.length; cell++) pairs[cell] = SPACED[walls[cell]];
  const bytes = new Uint8Array(pairs.buffer);
  for (let at = 2 * width - 1; at < bytes.length; at += 2 * width) bytes[at] = NEWLINE;
  for (const cell of path ?? []) bytes[2 * cell] = ONE;
  if (!runsCornerToCorner(maze) && !(path && (start === end || runsGapToGap(maze))))
    [bytes[2 * start], bytes[2 * end]] = [S, E];
  return bytes;
}

/** The exercise's own words, and which end is a wall where one is. */
export function noWay(maze: Maze): Phrase {
  const inCorners = runsCornerToCorner(maze);
  const reasons = [];
  if (maze.walls[maze.start])
    reasons.push(
      inCorners
        ? say('maze.topLeftIsWall')
        : say('maze.startIsWall', { ...placeOf(maze, maze.start) }),
    );
  if (maze.walls[maze.end])
    reasons.push(
      inCorners
        ? say('maze.bottomRightIsWall')
        : say('maze.endIsWall', { ...placeOf(maze, maze.end) }),
    );
  return sentences(say('maze.noSolution'), ...reasons);
}
