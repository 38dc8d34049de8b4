// The mazes of `maze pack`, which expose the usual mistakes in a pupil's program.
import { Random } from '../../../../core/random';
import { breadthFirst } from '../solving/breadth-first';
import { generate } from './generate';
import type { Maze } from '../maze';
import { chanceMatrix, solvableMatrix } from './random-matrix';

const SMALL = { width: 14, height: 11 };
/** The path in a maze of this size is too long for a recursive search with a usual stack. */
const LARGE = { width: 501, height: 501 };

function firstThat(isWanted: (maze: Maze) => boolean, make: () => Maze): Maze {
  for (;;) {
    const maze = make();
    if (isWanted(maze)) return maze;
  }
}

function goesUpAndLeft(maze: Maze): boolean {
  const path = breadthFirst(maze) ?? new Int32Array();
  return [-1, -maze.width].every((step) =>
    path.some((cell, index) => cell - path[index - 1] === step),
  );
}

export function testMazes(seed: string): Record<string, Maze> {
  const random = Random.seeded(seed);
  // A maze without loops has only one path, so there is only one right answer.
  const carved = (size: typeof SMALL) =>
    generate({
      ...size,
      generator: 'backtracker',
      loops: 0,
      density: 0,
      seed: String(random.below(2 ** 31)),
    }).maze;
  const walledAt = (corner: 'start' | 'end') => {
    const maze = solvableMatrix(SMALL, random);
    maze.walls[maze[corner]] = 1;
    return maze;
  };
  const isBlocked = (maze: Maze) =>
    !maze.walls[maze.start] && !maze.walls[maze.end] && !breadthFirst(maze);
  return {
    plain: solvableMatrix(SMALL, random),
    blocked: firstThat(isBlocked, () => chanceMatrix(SMALL, random)),
    'wall-at-start': walledAt('start'),
    'wall-at-end': walledAt('end'),
    'up-and-left': firstThat(goesUpAndLeft, () => carved({ width: 15, height: 11 })),
    large: carved(LARGE),
  };
}
