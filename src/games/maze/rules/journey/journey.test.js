import { describe, expect, it } from 'vitest';
import { hashOf } from '../../../../core/bytes';
import { DOWN, LEFT, RIGHT, UP } from '../maze';
import { stageOf, STAGES } from './stages';
import { levelFrom, startOf, step } from './level';
import { shortestSolution, placesOn } from './search';
import { journeyRules } from './rules';
import { seenFrom } from './darkness';
import { glide } from './steering';

const cellsAfter = (rows, ...directions) =>
  placesOn(levelFrom(rows), directions)?.map(({ cell }) => cell);

it.each([
  ['a door without its key', 'SAE/a##', [RIGHT], undefined],
  ['a door with the other key', 'SAE/b##', [DOWN, UP, RIGHT], undefined],
  ['a door with its key', 'SAE/a##', [DOWN, UP, RIGHT], [0, 3, 0, 1]],
  ['a gate along its arrow', 'S>.E/####', [RIGHT], [0, 1, 2]],
  ['a gate against it', 'S>.E/####', [RIGHT, LEFT], undefined],
  ['ice, up to the floor', 'S~~.E/#####', [RIGHT], [0, 1, 2, 3]],
  ['ice, up to a wall', 'S~~#/##E#', [RIGHT], [0, 1, 2]],
  ['a bridge, over and under', '#..#/S+.#/#E##', [RIGHT, UP, LEFT, DOWN], [4, 5, 6, 2, 1, 5, 9]],
  ['a portal', 'S1#1E/#####', [RIGHT, RIGHT], [0, 1, 3, 4]],
])('%s', (_, rows, directions, cells) => expect(cellsAfter(rows, ...directions)).toEqual(cells));

it('moves the guard sideways first, never through a wall, and ends where he catches up', () => {
  const guardAfter = (rows) => step(levelFrom(rows), startOf(levelFrom(rows)), RIGHT).at(-1).guard;
  expect(['S..E/...G', 'S..E/..#G', 'S..#/E.#G'].map(guardAfter)).toEqual([6, 7, 7]);
  expect(cellsAfter('S.G.E/#####', RIGHT, LEFT)).toBeUndefined();
  expect(shortestSolution(levelFrom('S..G.E/######'))).toBeUndefined();
});

it('glides round bends, but stops before what cannot be walked back out of', () => {
  const glided = (rows) => glide(levelFrom(rows), startOf(levelFrom(rows)), RIGHT);
  expect([glided('S.#/#.#/#.E'), glided('S..>.E/######')]).toEqual([
    [RIGHT, DOWN, DOWN, RIGHT],
    [RIGHT, RIGHT],
  ]);
});

it('shows more of the dark with the lantern', () => {
  const level = levelFrom('S.L.....E/#########');
  const reach = (steps) =>
    seenFrom(level, placesOn(level, Array(steps).fill(RIGHT))).lastIndexOf(1, 8);
  expect([reach(1), reach(2)]).toEqual([2, 5]);
});

describe('the levels', () => {
  it('are at least 40, and as they were released', () => {
    expect(STAGES.length).toBeGreaterThanOrEqual(40);
    expect(hashOf(STAGES.map(({ id, rows }) => id + rows).join())).toBe(1156115301);
  });

  it('bring in one idea at a time', () => {
    const firstLands = [...'A>~+1LG'].map(
      (thing) => STAGES.find(({ rows }) => rows.replace(/[v^<]/g, '>').includes(thing)).land,
    );
    expect(firstLands).toEqual(['keys', 'gates', 'ice', 'bridges', 'portals', 'dark', 'guard']);
  });

  it.each(STAGES)('$id is won at par, by a way that needs its idea', ({ id, land, rows }) => {
    const stage = stageOf(id);
    const solution = shortestSolution(stage);
    expect([
      journeyRules.outcome(journeyRules.apply(journeyRules.start({ id }), solution)),
      stage.things.length,
    ]).toEqual(['won', stage.maze.width * stage.maze.height]);
    const without = {
      keys: [/[AB]/g, '.'],
      gates: [/[v>^<]/g, '.'],
      ice: [/~/g, '.'],
      bridges: [/\+/g, '.'],
      portals: [/\d/g, '.'],
      guard: ['G', '.'],
    }[land];
    if (without)
      expect(shortestSolution(levelFrom(rows.replace(...without)))?.length).not.toBe(stage.par);
  });
});
