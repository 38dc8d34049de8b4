import { say, sentences, type Phrase } from '../../../../core/language/phrase';
import { positionOf, runsCornerToCorner, type Maze } from '../maze';

/** Says in the exercise's own words that there is no solution, and adds which end is a wall, if one is. */
export function noPathText(maze: Maze): Phrase {
  const inCorners = runsCornerToCorner(maze);
  const reasons = [];
  if (maze.walls[maze.start])
    reasons.push(
      inCorners
        ? say('maze.topLeftIsWall')
        : say('maze.startIsWall', { ...positionOf(maze, maze.start) }),
    );
  if (maze.walls[maze.end])
    reasons.push(
      inCorners
        ? say('maze.bottomRightIsWall')
        : say('maze.endIsWall', { ...positionOf(maze, maze.end) }),
    );
  return sentences(say('maze.noSolution'), ...reasons);
}
