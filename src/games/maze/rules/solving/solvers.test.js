import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generate } from '../generating/generate';
import { openCells, read, recipe } from '../testing';
import { stepsTo } from '../walk/steering';
import { breadthFirst } from './breadth-first';
import { solve, SOLVER_NAMES, SOLVERS } from './solvers';
import { Tracer } from './trace';

it.each(SOLVER_NAMES)(
  '%s finds a true way, a shortest one if it says so, or rightly none',
  (name) => {
    fc.assert(
      fc.property(
        recipe(),
        fc.nat(),
        fc.nat(),
        fc.array(fc.nat(), { maxLength: 6 }),
        (each, from, to, blocks) => {
          const { maze } = generate(each);
          const open = openCells(maze);
          Object.assign(maze, { start: open[from % open.length], end: open[to % open.length] });
          blocks.forEach((block) => (maze.walls[open[block % open.length]] = 1));
          const best = breadthFirst(maze);
          const { path, circled } = solve(maze, name, new Tracer(maze));
          expect(path !== undefined || circled).toBe(best !== undefined);
          if (!path) return;
          expect([
            path[0],
            path.at(-1),
            SOLVERS[name].shortest ? path.length : best.length,
          ]).toEqual([maze.start, maze.end, best.length]);
          expect(
            path.every(
              (cell, index) =>
                !maze.walls[cell] &&
                (index === 0 || stepsTo({ ...maze, end: -1 }, path[index - 1], cell).length === 1),
            ),
          ).toBe(true);
        },
      ),
      { numRuns: 300 },
    );
  },
);

it('gives the same path whether or not the search is watched, between any two cells', () => {
  const scattered = fc.record({
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 1, max: 9 }),
    blocks: fc.array(fc.nat(), { maxLength: 16 }),
    ends: fc.tuple(fc.nat(), fc.nat()),
  });
  fc.assert(
    fc.property(scattered, ({ width, height, blocks, ends }) => {
      const walls = new Uint8Array(width * height);
      blocks.forEach((block) => (walls[block % walls.length] = 1));
      const [start, end] = ends.map((cell) => cell % walls.length);
      const maze = { width, height, walls, start, end };
      expect(breadthFirst(maze)).toEqual(breadthFirst(maze, new Tracer(maze)));
    }),
    { numRuns: 3000, seed: 1 },
  );
});

it('the wall follower solves every perfect maze, and says when it circles an island', () => {
  fc.assert(
    fc.property(
      recipe({ generator: 'wilson', loops: 0 }),
      (each) => solve(generate(each).maze, 'wall-follower').path !== undefined,
    ),
  );
  expect(solve(read('S....\n.....\n..E..\n.....\n.....').maze, 'wall-follower')).toEqual({
    circled: true,
  });
});

it('A* visits fewer cells than breadth-first', () => {
  const { maze } = generate({ width: 60, height: 60, generator: 'random', seed: '', density: 20 });
  const [aStar, bfs] = ['astar', 'bfs'].map((name) => {
    const tracer = new Tracer(maze);
    return tracer.finish(solve(maze, name, tracer).path).steps;
  });
  expect(aStar).toBeLessThan(bfs / 2);
});
