import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../../core/random';
import { solverStateAt } from './pseudocode';
import { solvableMatrix } from '../generating/random-matrix';

it.each(['bfs', 'dfs', 'astar', 'greedy'])('%s takes the cell that is shown first', (solver) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const maze = solvableMatrix({ width: 7, height: 6 }, Random.seeded(seed), 0.25);
      for (let step = 0, now; now?.current !== maze.end; step++) {
        const before = now?.waiting ?? [undefined];
        now = solverStateAt(maze, solver, step, 'add');
        expect([
          now.current,
          ...(step > 0 ? solverStateAt(maze, solver, step, 'take').waiting : []),
        ]).toEqual(before);
      }
    }),
    { numRuns: 60 },
  ),
);
