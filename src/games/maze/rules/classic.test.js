import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../core/random';
import { breadthFirst } from './solving/breadth-first';
import { neighbour, openNeighbour } from './maze';
import { momentOf, SEARCH_FRACTION } from './solving/moment';
import { chanceMatrix, solvableMatrix } from './generating/random-matrix';
import { distancesFrom, read, sample, textOf } from './testing';
import { Tracer } from './solving/trace';
import { noPathText } from './solving/no-path';
import { inLanguage } from '../../../testing/texts';

const size = fc.record({
  width: fc.integer({ min: 10, max: 24 }),
  height: fc.integer({ min: 10, max: 24 }),
});
const wallCount = ({ walls }) => walls.reduce((sum, wall) => sum + wall, 0);

it('1. never steps diagonally', () => {
  expect(breadthFirst(read(sample('no-solution.txt')).maze)).toBeUndefined();
});

it('2. makes about 35% wall', () => {
  expect(
    wallCount(solvableMatrix({ width: 200, height: 200 }, Random.seeded(1))) / 40_000,
  ).toBeCloseTo(0.35, 1.7);
});

it('2. opens the fewest walls that make a way', () => {
  fc.assert(
    fc.property(size, fc.nat(), (sides, seed) => {
      const [raw, opened] = [chanceMatrix, solvableMatrix].map((make) =>
        make(sides, Random.seeded(seed)),
      );
      const cost = Array.from(raw.walls, (wall, cell) => (cell === 0 ? wall : Infinity));
      for (let changed = true; changed;) {
        changed = false;
        cost.forEach((known, cell) => {
          const best =
            raw.walls[cell] +
            Math.min(
              ...[0, 1, 2, 3].map((direction) => cost[neighbour(raw, cell, direction)] ?? Infinity),
            );
          if (best < known) [cost[cell], changed] = [best, true];
        });
      }
      expect(breadthFirst(opened)).toBeDefined();
      expect(wallCount(raw) - wallCount(opened)).toBe(cost.at(-1));
    }),
    { numRuns: 40 },
  );
});

it('3. solves the sample to the byte', () => {
  const { maze } = read(sample('labirent.txt'));
  expect(textOf(maze, breadthFirst(maze))).toBe(sample('labirent_cozum.txt'));
});

it('3. takes the first of down, right, up, left that stays on a shortest way', () => {
  fc.assert(
    fc.property(size, fc.nat(), fc.constantFrom(0, 0.2, 0.45), (sides, seed, fraction) => {
      const maze = solvableMatrix(sides, Random.seeded(seed), fraction);
      const toEnd = distancesFrom(maze, maze.end);
      const way = [maze.start];
      while (way.at(-1) !== maze.end) {
        const here = way.at(-1);
        way.push(
          [0, 1, 2, 3]
            .map((direction) => openNeighbour(maze, here, direction))
            .find((next) => toEnd.get(next) === toEnd.get(here) - 1),
        );
      }
      expect([...breadthFirst(maze)]).toEqual(way);
    }),
  );
});

it('3. copes with a frontier of thousands', () => {
  expect(
    breadthFirst(chanceMatrix({ width: 1500, height: 1500 }, Random.seeded(1), 0)),
  ).toHaveLength(2999);
});

it('3. says when a corner is a wall', () => {
  const { maze } = read('X O\nO O');
  expect([breadthFirst(maze), inLanguage(noPathText(maze), 'tr')]).toEqual([
    undefined,
    'labirentin çözümü yoktur. Sol üst köşe duvar.',
  ]);
});

it('4. shows the search first and then the way', () => {
  const { maze } = read(sample('labirent.txt'));
  const tracer = new Tracer(maze);
  const trace = tracer.finish(breadthFirst(maze, tracer));
  expect([0, SEARCH_FRACTION, 1].map((position) => momentOf(trace, position))).toEqual([
    { step: 0, drawn: 0 },
    { step: trace.steps, drawn: 0 },
    { step: trace.steps, drawn: 13 },
  ]);
});
