// Tests of slanted walls, currents, gates, burrows and shells.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { inLanguage } from '../../../../testing/texts';
import { boxBetween, resized, turned } from '../editor/editing';
import { faultOf } from '../editor/faults';
import { puzzleRules } from '../puzzles/rules';
import { afterShot, newRound, scoreOf } from '../round/round';
import {
  burrow,
  east,
  gate,
  gateSwitch,
  north,
  pond,
  shell,
  slant,
  sleeper,
  turtle,
  wall,
} from '../table/items';
import { barriersOf, firstPositions, gapTo } from '../table/layout';
import { adjustedShot, FULL_POWER } from './shot';
import { Simulation } from './simulation';

const shot = (speed, degrees = 0, index = 0) =>
  adjustedShot({ turtle: index, vx: speed, vy: 0 }, degrees);
const rolling = (layout, played) =>
  new Simulation().load(layout, firstPositions(layout)).shoot(played);
const after = (layout, ...shots) => shots.reduce(afterShot, newRound(layout));

describe('a slanted wall', () => {
  it.each([
    [slant(-50, -50, 50, 50), 1],
    [slant(-50, 50, 50, -50), -1],
  ])('at 45° turns a turtle by a right angle', (log, way) => {
    const [{ x, y }] = after([turtle(-200, 0), log], shot(6.5)).positions;
    expect(x).toBeCloseTo(-22 * Math.SQRT2, 6);
    expect(way * y).toBeGreaterThan(50);
  });

  it('lets no turtle in or through, from any side and at its ends too', () => {
    let hits = 0;
    const place = fc.integer({ min: -150, max: 150 });
    fc.assert(
      fc.property(place, place, fc.integer({ min: -600, max: 600 }), (x, y, tenths) => {
        const layout = [
          turtle(-260, 0),
          slant(-170, 20, x, y === 20 ? 21 : y),
          slant(160, -200, 300, 30),
        ];
        const table = rolling(layout, shot(FULL_POWER, tenths / 10));
        while (table.isMoving) {
          table.step();
          hits += range(table.world.hits.count).filter(
            (hit) => table.world.hits.at(hit).wall < 2,
          ).length;
          const gaps = barriersOf(layout).map((barrier) => gapTo(barrier, table.positions[0]));
          if (Math.min(...gaps) < 14 - 1e-6) throw new Error(`${gaps}`);
        }
      }),
      { numRuns: 300 },
    );
    expect(hits).toBeGreaterThan(200);
  });
});

describe('a current', () => {
  it('carries a turtle along, much further than it was shot', () => {
    const stream = [turtle(-250, 0), east(-230, -50, 150, 50)];
    expect(after([stream[0]], shot(2)).positions[0].x).toBeLessThan(-200);
    expect(after(stream, shot(2)).positions[0].x).toBeGreaterThan(150);
  });

  it.each([
    ['the edge', []],
    ['a wall', [wall(-100, 100, 100, 120)]],
    ['other turtles', [sleeper(0, 226), sleeper(0, 197)]],
  ])('lets a turtle come to rest at %s within eight seconds', (_, things) => {
    const table = rolling([turtle(0, -100), north(-100, -240, 100, 240), ...things], shot(1, 90));
    expect(table.toRest().steps).toBeLessThan(480);
  });
});

describe('a gate', () => {
  const YARD = [
    turtle(-100, 0),
    turtle(-200, 150),
    gate(-10, -240, 10, 240),
    gateSwitch(-130, 150),
  ];
  const through = shot(5.5);
  const ontoSwitch = shot(3.4, 0, 1);
  const isThrough = ({ positions }) => positions[0].x > 0;

  it('is open while a turtle lies on a switch, and only then', () => {
    expect(
      [[through], [ontoSwitch, through], [ontoSwitch, shot(6, 180, 1), through]].map((shots) =>
        isThrough(after(YARD, ...shots)),
      ),
    ).toEqual([false, true, false]);
  });

  it('does not shut on a turtle that is in it', () => {
    const round = after(YARD, ontoSwitch, shot(3.4), shot(6, 180, 1));
    expect(Math.abs(round.positions[0].x)).toBeLessThan(12);
    expect(afterShot(round, shot(3)).positions[0].x).toBeGreaterThan(50);
  });

  it('shuts when the turtle on the switch is sunk', () => {
    const round = after([...YARD, pond(-130, 60)], ontoSwitch, shot(6, 265, 1));
    expect([round.positions[1].sunk, isThrough(afterShot(round, through))]).toEqual([true, false]);
  });
});

describe('a pair of burrows', () => {
  const BURROWS = [turtle(-250, 0), burrow(-150, 0), burrow(50, 150)];

  it('sends a turtle out of the other one as it went in, both ways', () => {
    const there = after(BURROWS, shot(5));
    expect([there.positions[0].x > 100, there.positions[0].y]).toEqual([true, 150]);
    const [back] = afterShot(there, shot(5, 180)).positions;
    expect([back.x < -150, back.y]).toEqual([true, expect.closeTo(0, 9)]);
  });

  it('lets it roll over while another turtle lies on the way out', () => {
    expect(after([...BURROWS, sleeper(55, 150)], shot(5)).positions[0].y).toBe(0);
  });

  it('is a fault with one end missing, or in a wall', () => {
    const faults = [[], [burrow(50, 150), wall(40, 100, 60, 200)]].map((rest) =>
      inLanguage(faultOf([turtle(-250, 0), pond(200, 0), burrow(-150, 0), ...rest])),
    );
    expect(faults).toEqual([
      expect.stringContaining('needs a second'),
      expect.stringContaining('too near a wall'),
    ]);
  });
});

it('a shell is picked up once, comes back with undo, and costs a shot if it is left', () => {
  const layout = [turtle(-200, 0), pond(200, 0), shell(-100, 20), shell(0, 100)];
  const round = after(layout, shot(5), shot(5, 180));
  expect([round.positions[0].shells, scoreOf(round)]).toEqual([[0], 2]);
  const played = puzzleRules.apply(puzzleRules.start({ id: 'own/1', layout }), shot(5));
  expect(
    [played, puzzleRules.takeBack(played)].map(({ positions }) => positions[0].shells),
  ).toEqual([[0], undefined]);
  expect(scoreOf(after(layout, shot(12)))).toBe(2);
});

it('the editor lays a slant and a current along the drag, turns them, and keeps that in a resize', () => {
  const drag = (kind, x, y) => boxBetween(kind, { x: 0, y: 0 }, { x, y }, 10);
  const ends = [
    [90, 40],
    [40, 90],
    [-90, 40],
    [40, -90],
  ];
  expect(ends.map((end) => drag('current', ...end).turn)).toEqual([0, 1, 2, 3]);
  expect(ends.map((end) => drag('slant', ...end).turn)).toEqual([0, 0, 1, 1]);
  expect(resized(turned(drag('current', 90, 40)), 2, { x: 200, y: 20 }, 10)).toMatchObject({
    turn: 1,
    width: 200,
  });
});
