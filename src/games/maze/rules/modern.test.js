import fc from 'fast-check';
import { expect, it } from 'vitest';
import { breadthFirst } from './solving/breadth-first';
import { stroked, withEnd } from './drawing';
import { generate, GENERATORS } from './generating/generate';
import { solve, SOLVER_NAMES, SOLVERS } from './solving/solvers';

import { distancesFrom, read, textOf } from './testing';
import { Tracer } from './solving/trace';
import { exitsOf, stepsTo } from './walk/steering';

const side = fc.integer({ min: 2, max: 24 });
const recipe = (fixed) =>
  fc
    .record({
      width: side,
      height: side,
      seed: fc.string(),
      generator: fc.constantFrom(...GENERATORS),
      loops: fc.nat(50),
      density: fc.nat(70),
    })
    .map((drawn) => ({ ...drawn, ...fixed }));
const openCells = ({ walls }) => [...walls.keys()].filter((cell) => !walls[cell]);
const passages = (maze) =>
  openCells(maze).reduce((sum, cell) => sum + exitsOf(maze, cell).length, 0) / 2;

it.each(GENERATORS.slice(1))(
  '%s makes a spanning tree from corner to corner, at any size',
  (generator) => {
    fc.assert(
      fc.property(recipe({ generator, loops: 0 }), (each) => {
        const { maze } = generate(each);
        const open = openCells(maze);
        const rooms = [...maze.walls.keys()].filter(
          (cell) => (cell % each.width) % 2 === 0 && Math.floor(cell / each.width) % 2 === 0,
        );
        expect([distancesFrom(maze, 0).size, passages(maze)]).toEqual([
          open.length,
          open.length - 1,
        ]);
        expect(open).toEqual(expect.arrayContaining([...rooms, maze.end]));
        expect(generate(each, { logs: true }).maze).toEqual(maze);
      }),
    );
  },
);

it.each(GENERATORS)('%s differs by seed, and needs no deep stack', (generator) => {
  const [first, second] = ['a', 'b'].map(
    (seed) => generate({ width: 601, height: 400, generator, seed, loops: 0, density: 35 }).maze,
  );
  expect([
    Buffer.compare(first.walls, second.walls) !== 0,
    breadthFirst(first) !== undefined,
  ]).toEqual([true, true]);
});

it('adds loops', () => {
  const { maze } = generate({ width: 21, height: 21, generator: 'prim', seed: '', loops: 20 });
  expect(passages(maze)).toBeGreaterThan(openCells(maze).length + 5);
});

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

it('a stroke leaves no diagonal gap and spares the ends, which save as S and E once moved', () => {
  const { maze } = read('....\n....\n....');
  expect(textOf(stroked(maze, { x: 0, y: 0 }, { x: 3, y: 2 }, 1))).toBe(
    'O X O O\nO X X O\nO O X O\n',
  );
  expect(textOf(withEnd(maze, 'start', 5))).toBe('O O O O\nO S O O\nO O O E\n');
});
