import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, range } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { inLanguage } from '../../../testing/texts';
import { boxBetween, indexAt, itemAt, moved, resized } from './editor/editing';
import { faultOf } from './editor/faults';
import { freeFormat } from './free/formats';
import { addTurtle, newFreeTable, step } from './free/free-table';
import { chooseShot } from './match/computer';
import { leftOf, newMatch, playShot, winnerOf } from './match/match';
import { guideFor } from './physics/guide';
import { powerOf } from './physics/pull';
import { adjustedShot, FULL_POWER } from './physics/shot';
import { Simulation } from './physics/simulation';
import { PUZZLES } from './puzzles/puzzles';
import { puzzleRules } from './puzzles/rules';
import { newRound, shotsTaken } from './round/round';
import { firstPositions } from './table/layout';

const item = (kind, x, y) => itemAt(kind, { x, y }, 1);
const east = (power) => ({ turtle: 0, vx: power * FULL_POWER, vy: 0 });
const rollingOn = (layout) => new Simulation().load(layout, firstPositions(layout));

it('the shot follows the guide exactly, and so does the first turtle that it hits', () => {
  let struckSeen = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(
        ...PUZZLES.map(({ layout }) => newRound(layout)),
        ...Array(40).fill(newMatch('blue')),
      ),
      fc.integer({ min: -300, max: 300 }),
      fc.integer({ min: 10, max: 100 }),
      ({ layout, positions }, tenths, percent) => {
        const shot = adjustedShot(east(percent / 100), tenths / 10);
        const table = new Simulation().load(layout, positions);
        const { path, bounces, struck } = guideFor(table, shot, Infinity);
        const seen = positions.map(() => []);
        for (table.shoot(shot); table.isMoving && table.penalties === 0;) {
          table.step();
          for (const { kind, turtle, x, y } of table.events)
            if (kind === 'burrow') seen[turtle].push({ x, y });
          table.positions.forEach(({ x, y }, turtle) => seen[turtle].push({ x, y }));
        }
        fc.pre(table.penalties === 0);
        // A turtle that stops dead stays on its bounce, so those places are left out on both sides.
        const offBounces = (places) =>
          places
            .map(({ x, y }) => ({ x, y }))
            .filter((point) => !bounces.some((bounce) => distance(bounce, point) === 0));
        const steps = offBounces(path.slice(1));
        expect(steps).toEqual(offBounces(seen[0]).slice(0, steps.length));
        expect(path.at(-1)).toMatchObject(seen[0].at(-1));
        if (struck.length === 0) return;
        struckSeen++;
        expect(
          seen
            .slice(1)
            .some(
              (places) =>
                places.some((place) => distance(place, struck.at(-1)) === 0) ||
                distance(places.at(-1), struck.at(-1)) < 20,
            ),
        ).toBe(true);
      },
    ),
    { numRuns: 400 },
  );
  expect(struckSeen).toBeGreaterThan(20);
});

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

it('a pull cancels at the turtle, and reaches full power however near the edge it starts', () => {
  const screen = { x: 0, y: 0, width: 320, height: 568 };
  const scale = { slack: 12, longest: 110 };
  expect(
    [
      [105, 100],
      [161, 100],
      [300, 100],
    ].map(([x, y]) => powerOf({ x: 100, y: 100 }, { x, y }, screen, scale)),
  ).toEqual([0, 0.5, 1]);
  expect(
    [
      [0, 15],
      [15, 0],
      [0, 0],
      [0, 40],
    ].map(([x, y]) => powerOf({ x: 15, y: 15 }, { x, y }, screen, scale)),
  ).toEqual([1, 1, 1, 1]);
});

describe('a match', () => {
  const lined = (coat) => ({
    ...newMatch('blue'),
    positions: [
      { x: 0, y: 0, coat: 'green', sunk: false },
      ...[
        [0, 120, coat],
        [-200, -100, 'blue'],
        [200, -100, 'yellow'],
      ].map(([x, y, each]) => ({ x, y, coat: each, sunk: false })),
    ],
  });
  const north = adjustedShot(east(0.6), 90);

  it('goes on after sinking one’s own colour, and passes otherwise', () => {
    expect([playShot(lined('blue'), north).turn, playShot(lined('yellow'), north).turn]).toEqual([
      'blue',
      'yellow',
    ]);
  });

  it('brings a sunk green turtle back, and passes', () => {
    expect(playShot(lined('blue'), adjustedShot(north, 180))).toMatchObject({
      turn: 'yellow',
      positions: { 0: { x: -170, y: 0, sunk: false } },
    });
  });

  it('is played out by the computer, with legal shots', () => {
    const random = Random.seeded(1);
    let match = newMatch('blue');
    while (!winnerOf(match)) {
      const shot = chooseShot(match, match.turn === 'blue' ? 'weak' : 'strong', random);
      expect(Math.hypot(shot.vx, shot.vy)).toBeLessThan(FULL_POWER + 1e-9);
      match = playShot(match, shot);
    }
    expect([winnerOf(match), leftOf(match.positions, 'yellow')]).toEqual(['yellow', 0]);
  });
});

it('the free table draws, and with the Classic rule goes on from its save bit for bit', () => {
  const live = newFreeTable([item('wall', 150, 100), item('turtle', 0, 0)]);
  addTurtle(live, { x: 0, y: 100 });
  live.simulation.chance = Random.seeded(1);
  live.simulation.shoot(east(1)).shoot({ turtle: 1, vx: -9, vy: 3 });
  range(100).forEach(() => step(live, true));
  const restored = freeFormat.decode(freeFormat.encode(live));
  range(400).forEach(() => [live, restored].forEach((table) => step(table, true)));
  expect(freeFormat.encode(restored)).toBe(freeFormat.encode(live));
  const [x, y, toX, toY] = live.strokes.filter((stroke) => stroke[4] === 0)[1];
  expect([x, y, Math.abs(toY / (toX - x)) <= Math.tan(Math.PI / 6), toY !== 0]).toEqual([
    306,
    0,
    true,
    true,
  ]);
});

it('the editor snaps, keeps things on the table, picks the smallest, and names a fault', () => {
  const sand = boxBetween('sand', { x: 104, y: 57 }, { x: -13, y: -900 }, 10);
  expect(sand).toEqual({ kind: 'sand', x: -10, y: -240, width: 110, height: 300 });
  expect(moved(sand, { x: 999, y: 14 }, 10)).toMatchObject({ x: 210, y: -230 });
  expect(resized(sand, 2, { x: 31, y: 0 }, 10)).toMatchObject({ x: -10, width: 40, height: 240 });
  expect(indexAt([item('pond', 0, 0), sand], { x: 5, y: 5 }, 0)).toBe(0);
  expect(
    inLanguage(faultOf([item('pond', 99, 99), item('turtle', 0, 0), item('wall', 0, 10)])),
  ).toMatch(/0, 0/);
});
