// The three gas laws, from the points that the laboratory collects.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { heat, letOut, pump, setDivider } from './controls';
import { gasFormat, gasSetUpFormat } from './formats';
import { particlesOf, temperatureOf } from './gas';
import { blockingStop, setHold } from './hold';
import { aimPiston } from './piston';
import { hasTooFewHits, seriesOf } from './points';
import { experimentSetUp, gasFrom } from './set-ups';
import { pressureOf, step } from './step';
import { BOLTZMANN } from './units';
import { PISTON } from './vessel';

const fresh = (name, seed = 1, changes = {}) =>
  gasFrom({ ...experimentSetUp(name, seed), ...changes });
const run = (gas, seconds) => (range(60 * seconds).forEach(() => step(gas)), gas);
const warmth = (gas, side) => temperatureOf(gas.world, particlesOf(gas, { side }));

function nextPoint(gas) {
  for (let steps = 0; steps < 60 * 60; steps++) {
    const point = step(gas);
    if (point) return point;
  }
  throw new Error('No point came within a minute.');
}

function heatTo(gas, kelvins) {
  while (Math.abs(warmth(gas) - kelvins) > 1) heat(gas, 0, Math.sign(kelvins - warmth(gas)));
}

/** Returns the first point, and the point that follows each change. */
const measure = (gas, change, values) => [
  nextPoint(gas),
  ...values.map((value) => (change(gas, value), nextPoint(gas))),
];

/** By how much the largest value exceeds the smallest. */
const spreadOf = (values) => Math.max(...values) / Math.min(...values) - 1;

function expectNearIdeal(points) {
  for (const { pressure, area, particles, temperature } of points)
    expect(Math.abs((pressure * area) / (particles * BOLTZMANN * temperature) - 1)).toBeLessThan(
      0.05,
    );
}

describe.each([1, 2, 3])('with seed %i, within 5%', (seed) => {
  it('Boyle: at one temperature, pressure times area is constant, in under half a minute', () => {
    const gas = fresh('boyle', seed);
    const points = measure(gas, aimPiston, [740, 500, 340, 240]);
    expect(points.map(({ area, temperature }) => [area, temperature])).toEqual(
      [1500, 1110, 750, 510, 360].map((area) => [area, 300]),
    );
    expect(spreadOf(points.map(({ pressure, area }) => pressure * area))).toBeLessThan(0.05);
    expectNearIdeal(points);
    expect(gas.steps / 60).toBeLessThan(30);
  });

  it('Charles: at one pressure, the area is proportional to the temperature', () => {
    const points = measure(fresh('charles', seed), heatTo, [450, 600, 150]);
    expect(points.map(({ temperature }) => temperature)).toEqual([300, 450, 600, 150]);
    expect(spreadOf(points.map(({ area, temperature }) => area / temperature))).toBeLessThan(0.05);
    for (const { pressure } of points) expect(Math.abs(pressure / 2.25 - 1)).toBeLessThan(0.02);
    expectNearIdeal(points);
  });

  it('Gay-Lussac: at one area, the pressure is proportional to the temperature', () => {
    const points = measure(fresh('gayLussac', seed), heatTo, [600, 1200, 100]);
    expect(points.map(({ area, temperature }) => [area, temperature])).toEqual(
      [300, 600, 1200, 100].map((kelvins) => [1500, kelvins]),
    );
    expect(
      spreadOf(points.map(({ pressure, temperature }) => pressure / temperature)),
    ).toBeLessThan(0.05);
    expectNearIdeal(points);
  });
});

it('measures its points and holds its pressure by the gauge, so large atoms miss the ideal law', () => {
  const gas = fresh('charles', 1, { hasSmallAtoms: false, heldPressure: 4.5 });
  const { pressure, area } = nextPoint(gas);
  expect(pressure / 4.5).toBeCloseTo(1, 1);
  expect((pressure * area) / (400 * BOLTZMANN * 300)).toBeGreaterThan(1.12);
});

it('holds each side at its own temperature while the divider is in, and takes no points', () => {
  const gas = fresh('mix');
  setHold(gas, 'temperature');
  aimPiston(gas, 0);
  run(gas, 15);
  expect([gas.piston, warmth(gas, 0), warmth(gas, 1), gas.points]).toEqual([
    620,
    expect.closeTo(500),
    expect.closeTo(100),
    [],
  ]);
});

it('holds the pressure that the gauge shows, or its first reading if it shows none yet', () => {
  const gas = fresh('law', 1, { piston: 500, target: 500 });
  setHold(gas, 'pressure');
  expect(gas.heldPressure).toBeUndefined();
  expect(run(gas, 1).heldPressure / 2.23).toBeCloseTo(1, 0.7);
  setHold(gas, 'nothing');
  setHold(run(gas, 2), 'pressure');
  expect(gas.heldPressure).toBeCloseTo(pressureOf(gas), 1.9);
});

it.each([
  [800, 'outer', PISTON.max],
  [100, 'inner', PISTON.min],
])(
  'at %i K the piston meets its %s stop, and no point is taken until it is free again',
  (kelvins, stop, place) => {
    const gas = fresh('charles');
    heatTo(gas, kelvins);
    run(gas, 14);
    expect([blockingStop(gas), gas.piston, gas.points]).toEqual([stop, place, []]);
    heatTo(gas, 300);
    expect(nextPoint(gas).area / 750).toBeCloseTo(1, 1);
  },
);

it('leaves the piston alone and takes no point in an empty box, and says when atoms are too few', () => {
  const gas = fresh('charles');
  letOut(gas, 0);
  expect([run(gas, 10).piston, gas.points, blockingStop(gas)]).toEqual([500, [], undefined]);
  setHold(gas, 'area');
  pump(gas, 0, 'heavy');
  expect([hasTooFewHits(run(gas, 31)), gas.points]).toEqual([true, []]);
});

it('takes no point while the piston moves, and keeps one point for a state, which it improves', () => {
  const gas = fresh('boyle', 1, { isSlow: true, target: 800 });
  expect(run(gas, 10).points).toEqual([]);
  const { hits } = nextPoint(gas);
  expect(run(gas, 6).points).toHaveLength(1);
  expect(gas.points[0].hits).toBeGreaterThan(2 * hits);
});

it('keeps points of another temperature, amount or hold in series of their own', () => {
  const gas = fresh('boyle', 1, { piston: 300, target: 300 });
  const changes = [
    () => aimPiston(gas, 340),
    () => heat(gas, 0, 1),
    () => pump(gas, 0, 'light'),
    () => setHold(gas, 'area'),
    () => heat(gas, 0, 1),
  ];
  measure(gas, (_, change) => change(), changes);
  expect(seriesOf(gas.points).map(({ length }) => length)).toEqual([2, 1, 1, 2]);
});

it('gives no point with the divider in, until it is out again', () => {
  const gas = fresh('boyle');
  setDivider(gas, 500);
  expect(run(gas, 6).points).toEqual([]);
  setDivider(gas, undefined);
  expect(nextPoint(gas).area).toBe(1500);
});

it('opens a save and a link of version 1 with real atoms, nothing held and no points', () => {
  const open = (format) =>
    format.decode(readFileSync(`src/fixtures/${format.name}.v1.json`, 'utf8'));
  for (const gas of [open(gasFormat), gasFrom(open(gasSetUpFormat))])
    expect([gas.hold, gas.hasSmallAtoms, gas.points, gas.world.radius(0)]).toEqual([
      'nothing',
      false,
      [],
      3,
    ]);
});
