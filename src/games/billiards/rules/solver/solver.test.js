import { describe, expect, it, vi } from 'vitest';
import { hashOf } from '../../../../core/bytes';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { faultOf } from '../editor/faults';
import { dailyTable, freshTable, hasStraightShot } from '../generator/fresh-tables';
import { adjustedShot } from '../physics/shot';
import { DIFFICULTIES, puzzleOf } from '../puzzles/setup';
import { afterShot, newRound, phaseOf, scoreOf } from '../round/round';
import { pond, turtle, wall } from '../table/items';
import { fingerprintOf } from '../table/layout';
import { bestPlanOn, planFrom } from './plans';
import { toleratesError } from './tolerance';

/** Plays the shots, and expects each to tolerate a small error of aim. */
const played = (start, shots) =>
  shots.reduce((round, shot) => {
    expect(toleratesError(round, shot, { degrees: 0.5, power: 0.02 })).toBe(true);
    return afterShot(round, shot);
  }, start);

describe('a hint', () => {
  it.each(['zigzag', 'the-cut', 'the-ford', 'beachcomber', 'which-hole', 'hold-the-door'])(
    'leads an unsteady hand to the end of %s, after a wild first shot',
    (id) => {
      const random = Random.seeded(id);
      let round = afterShot(
        newRound(puzzleOf(id).layout),
        adjustedShot({ turtle: 0, vx: 4, vy: 0 }, 160),
      );
      let plan;
      for (let hints = 0; phaseOf(round) === 'playing' && hints < 6; hints++) {
        const lead = plan?.shots.slice(1);
        plan = planFrom({ ...round, lead, enough: lead?.length ?? 3 });
        expect(phaseOf(played(round, plan.shots))).toBe('solved');
        round = afterShot(
          round,
          adjustedShot(plan.shots[0], random.between(-0.5, 0.5), random.between(0.98, 1.02)),
        );
      }
      expect(phaseOf(round)).toBe('solved');
    },
  );

  it('is the stored solution at the start', () => {
    const { layout, solution, par } = puzzleOf('after-you');
    expect(planFrom({ ...newRound(layout), lead: solution, enough: par }).shots).toEqual(solution);
  });

  it('is not made up where a wall shuts the pond off', () => {
    expect(
      planFrom(newRound([turtle(-200, 0), wall(-10, -240, 10, 240), pond(200, 0)])),
    ).toBeUndefined();
  });
});

it('finds the par of a table', () => {
  expect(['first-bank', 'two-friends'].map((id) => bestPlanOn(puzzleOf(id).layout).score)).toEqual([
    1, 2,
  ]);
});

it('knows a straight shot, even through a narrow gap', () => {
  const withGap = (half) => [
    turtle(-250, 0),
    pond(250, 0),
    wall(-10, half, 10, 240),
    wall(-10, -240, 10, -half),
  ];
  expect([withGap(16), withGap(13), puzzleOf('first-bank').layout].map(hasStraightShot)).toEqual([
    true,
    false,
    false,
  ]);
});

describe('a fresh table', () => {
  it.each(DIFFICULTIES)('is proved: %s', (difficulty) => {
    const tables = range(3).map((seed) => freshTable(String(seed), difficulty));
    for (const { layout, par, solution } of tables) {
      const end = played(newRound(layout), solution);
      expect([faultOf(layout), hasStraightShot(layout), phaseOf(end), scoreOf(end)]).toEqual([
        undefined,
        false,
        'solved',
        par,
      ]);
    }
    expect(new Set(tables.map(({ layout }) => fingerprintOf(layout))).size).toBe(3);
  });

  it('is the same in every release, and owes nothing to what differs between browsers', () => {
    const inexact = ['sin', 'cos', 'tan', 'atan2', 'pow', 'hypot', 'exp', 'log', 'random'].map(
      (name) => vi.spyOn(Math, name),
    );
    const tables = [
      dailyTable('2026-12-30'),
      ...DIFFICULTIES.map((each) => freshTable('pinned', each)),
    ];
    const calls = inexact.map(({ mock }) => mock.calls.length);
    vi.restoreAllMocks();
    expect(calls).toEqual(inexact.map(() => 0));
    expect(tables.map(({ layout, par }) => hashOf(`${par} ${fingerprintOf(layout)}`)))
      .toMatchInlineSnapshot(`
        [
          -1851367023,
          779573919,
          668971395,
          -2099944700,
        ]
      `);
  });
});
