import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distance } from '../../../../core/geometry';
import { newMatch } from '../match/match';
import { guideFor } from '../physics/guide';
import { adjustedShot, FULL_POWER } from '../physics/shot';
import { Simulation } from '../physics/simulation';
import { PUZZLES } from '../puzzles/puzzles';
import { newRound } from '../round/round';

const east = (power) => ({ turtle: 0, vx: power * FULL_POWER, vy: 0 });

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
