// The shipped tables: the puzzles, and the holes of the courses.
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../../../core/bytes';
import { faultOf } from '../editor/faults';
import solutions from '../golf/course-solutions.json';
import { COURSES } from '../golf/courses';
import { MATCH_TABLES, RACKS } from '../match/tables';
import { FULL_POWER } from '../physics/shot';
import { afterShot, newRound, phaseOf, scoreOf } from '../round/round';
import { toleratesError } from '../solver/tolerance';
import { BOX_KINDS, CIRCLE_KINDS, fingerprintOf, isAwake } from '../table/layout';
import { PUZZLES } from './puzzles';
import { puzzleOf } from './setup';

const HOLES = Object.entries(COURSES).flatMap(([name, holes]) =>
  holes.map((hole, index) => ({
    ...hole,
    id: `${name}-${index + 1}`,
    solution: solutions[`${name}-${index + 1}`],
  })),
);

it('are 48 puzzles that bring in every kind of thing, and three courses of nine', () => {
  const kinds = new Set(PUZZLES.flatMap(({ layout }) => layout.map(({ kind }) => kind)));
  expect([new Set(PUZZLES.map(({ id }) => id)).size, HOLES.length]).toEqual([48, 27]);
  expect([...kinds].sort()).toEqual([...BOX_KINDS, ...CIRCLE_KINDS].sort());
});

it.each([...PUZZLES, ...HOLES])(
  '$id is solved within par, by shots that forgive half a degree and 2% of power',
  ({ layout, solution, par }) => {
    expect(faultOf(layout)).toBeUndefined();
    let round = newRound(layout);
    for (const shot of solution) {
      expect([
        isAwake(round.positions[shot.turtle]),
        Math.hypot(shot.vx, shot.vy) * 1.02 <= FULL_POWER,
        toleratesError(round, shot, { degrees: 0.5, power: 0.02 }),
      ]).toEqual([true, true, true]);
      round = afterShot(round, shot);
    }
    expect([phaseOf(round), scoreOf(round) <= par]).toEqual(['solved', true]);
  },
);

it.each(PUZZLES)('$id is solved in each mirror too', ({ id }) => {
  for (const axes of ['x', 'y', 'xy']) {
    const { layout, solution } = puzzleOf(`${id}/${axes}`);
    expect(phaseOf(solution.reduce(afterShot, newRound(layout)))).toBe('solved');
  }
});

describe('stay as they were released', () => {
  it('the first 24 puzzles, and where their solutions leave the turtles', () => {
    const facts = PUZZLES.slice(0, 24).map(({ id, par, layout, solution }) => [
      id,
      par,
      layout,
      solution,
      solution.reduce(afterShot, newRound(layout)).positions,
    ]);
    expect(hashOf(JSON.stringify(facts))).toBe(686197011);
  });

  it('the courses and the match tables, of which only shots are stored', () => {
    const holes = HOLES.map(({ par, layout }) => [par, fingerprintOf(layout)]);
    expect(hashOf(JSON.stringify([holes, MATCH_TABLES, RACKS]))).toMatchInlineSnapshot(
      `1624256976`,
    );
  });
});
