import { describe, expect, it } from 'vitest';
import { boxBetween, itemAt } from '../editor/editing';
import { FULL_POWER } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { puzzleRules } from '../puzzles/rules';
import { shotsTaken } from '../round/round';
import { firstPositions } from '../table/layout';

const item = (kind, x, y) => itemAt(kind, { x, y }, 1);
const east = (power) => ({ turtle: 0, vx: power * FULL_POWER, vy: 0 });
const rollingOn = (layout) => new Simulation().load(layout, firstPositions(layout));

describe('the ground', () => {
  const restOn = (...items) =>
    puzzleRules.apply(
      puzzleRules.start({ id: 'own/1', layout: [item('turtle', -300, 0), ...items] }),
      east(0.4),
    );
  const strip = (kind) => boxBetween(kind, { x: -250, y: -50 }, { x: -150, y: 50 }, 1);

  it('slows a turtle most on sand and least on ice', () => {
    const [sand, felt, ice] = [restOn(strip('sand')), restOn(), restOn(strip('ice'))].map(
      ({ positions }) => positions[0].x,
    );
    expect([sand < felt - 50, felt < ice - 50]).toEqual([true, true]);
  });

  it('sends it back from thorns for a shot, and undo takes both back', () => {
    const round = restOn(strip('thorns'));
    expect([
      round.positions[0].x,
      shotsTaken(round),
      shotsTaken(puzzleRules.takeBack(round)),
    ]).toEqual([-300, 2, 0]);
  });

  it('reflects truly from a wall, and exactly to the centre from a centre wall', () => {
    const leaving = (kind) => {
      const table = rollingOn([
        item('turtle', 100, 50),
        boxBetween(kind, { x: 200, y: -200 }, { x: 220, y: 200 }, 1),
      ]).shoot({ turtle: 0, vx: 8, vy: 4 });
      while (table.world.hits.count === 0) table.step();
      return [
        table.world.vy(0) / table.world.vx(0),
        table.world.centre(0).y / table.world.centre(0).x,
      ];
    };
    expect(leaving('wall')[0]).toBeCloseTo(-0.5, 9);
    expect(leaving('centre')[0]).toBeCloseTo(leaving('centre')[1], 9);
  });

  it('ends a shot that two bumpers would keep going', () => {
    expect(
      rollingOn([item('turtle', 0, 0), item('bumper', -80, 0), item('bumper', 80, 0)])
        .shoot(east(1))
        .toRest().steps,
    ).toSatisfy((steps) => steps > 700 && steps < 2000);
  });
});
