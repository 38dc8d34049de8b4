import { expect, it } from 'vitest';
import { Refusal } from '../../../../core/refusal';
import { ILLEGAL_MOVE } from '../../../../engine/rules';
import { entry } from '../../../../testing/formats';
import { expectToFitLink } from '../../../../testing/link-size';
import { refusalOf } from '../../../../testing/refusal';
import { DOWN, RIGHT, UP } from '../maze';
import { plainMaze } from '../maze-schema';
import { breadthFirst } from '../solving/breadth-first';
import { read } from '../testing';
import { seenThroughFog } from './fog';
import { walkFormat } from './formats';
import { dailyMaze, levelMaze, requireWalkable } from './levels';
import { MOST_STEPS, walkRules } from './rules';
import { glide, stepsTo } from './steering';

const strip = (width) => ({
  width,
  height: 1,
  walls: new Uint8Array(width),
  start: 0,
  end: width - 1,
});

it.each([
  ['no step', []],
  ['a jump', [2]],
  ['a step into a wall', [3]],
  ['a step off the edge', [-1]],
  ['a step from one row’s end to the next row’s start', [1, 2, 5, 6]],
  ['a step beyond the end', [1, 2, 5, 8, 7]],
])('refuses %s, and stays where it was', (_, cells) => {
  const walk = walkRules.start(read('OOO\nXXO\nOOO'));
  expect(walkRules.apply(walk, cells)).toBe(ILLEGAL_MOVE);
  expect(walk.trail).toEqual([0]);
});

it('measures progress by the furthest cell reached on the shortest path', () => {
  const walk = walkRules.apply(walkRules.start({ maze: strip(5) }), [1, 2, 1]);
  expect(walkRules.progress(walk)).toBe(0.5);
});

it('refuses steps past the limit, in play and in a stored walk', () => {
  const steps = Array.from({ length: MOST_STEPS }, (_, index) => 1 - (index % 2));
  const walk = walkRules.apply(walkRules.start({ maze: strip(3) }), steps);
  expect(walkRules.apply(walk, [1])).toBeInstanceOf(Refusal);
  const stored = (trail) =>
    entry('maze-walk', { maze: plainMaze(strip(3)), trail, times: trail.map(() => 0), time: 0 }, 5);
  expect(walkFormat.decode(stored(walk.trail)).moves[0].move).toHaveLength(MOST_STEPS);
  expect(refusalOf(() => walkFormat.decode(stored([...walk.trail, 1])))).toMatch(/limit/);
});

it('glides round bends to the next junction, and is never dragged through a wall', () => {
  const { maze } = read('...#.\n##.#.\n.....\n.###.');
  expect([glide(maze, 0, RIGHT), glide(maze, 0, DOWN), glide(maze, 14, UP)]).toEqual([
    [1, 2, 7, 12],
    [],
    [9, 4],
  ]);
  expect([stepsTo(maze, 0, 7), stepsTo(maze, 0, 10)]).toEqual([[1, 2, 7], []]);
});

it('has levels that grow, and fog that hides what is far from the trail', () => {
  const first = levelMaze(1, 1, 'seed');
  expect([first.width, levelMaze(5, 1, 'seed').width]).toEqual([11, 23]);
  expect(seenThroughFog(walkRules.start({ maze: first })).filter(Boolean)).toHaveLength(15);
});

it.each(['2026-12-26', '2026-12-27'])('deals the daily maze upright on %s', (day) => {
  expect(dailyMaze(day)).toMatchObject({ width: 23, height: 37 });
});

it('refuses to walk a maze that is too large or has no path', () => {
  expect(requireWalkable(strip(201)).width).toBe(201);
  expect(refusalOf(() => requireWalkable(strip(202)))).toMatch(/201×201/);
  const blocked = { ...strip(3), walls: Uint8Array.of(0, 1, 0) };
  expect(refusalOf(() => requireWalkable(blocked))).toMatch(/yoktur/);
});

/** Goes half of the way, back to the start and then to the end, four cells a move. */
function longWalk(random) {
  const maze = levelMaze(20, 1.5, String(random.below(1e9)));
  const path = [...breadthFirst(maze)];
  const half = path.slice(0, path.length / 2);
  const cells = [...half.slice(1), ...half.reverse().slice(1), ...path.slice(1)];
  const moves = [];
  let time = 0;
  while (cells.length > 0) {
    time += 200 + random.below(900);
    moves.push({ time, move: cells.splice(0, 4) });
  }
  return walkFormat.encode({ setup: { maze }, moves, time });
}

it('fits a walk through level 20 into a link', () => expectToFitLink(longWalk));
