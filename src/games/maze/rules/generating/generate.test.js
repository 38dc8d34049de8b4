import fc from 'fast-check';
import { expect, it } from 'vitest';
import { breadthFirst } from '../solving/breadth-first';
import { distancesFrom, openCells, recipe } from '../testing';
import { exitsOf } from '../walk/steering';
import { generate, GENERATORS } from './generate';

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
        expect(generate(each, { keepsOrder: true }).maze).toEqual(maze);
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
