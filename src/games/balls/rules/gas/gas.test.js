import { expect, it } from 'vitest';
import { range } from '../../../../core/geometry';
import { Random } from '../../../../core/random';
import { refusalOf } from '../../../../testing/refusal';
import { heat, pump, setDivider } from './controls';
import { gasSetUpFormat } from './formats';
import { KIND_NAMES, particlesOf, TEMPERATURE, temperatureOf } from './gas';
import { newGauge, readGauge } from './gauge';
import { setHold } from './hold';
import { aimPiston } from './piston';
import { experimentSetUp, gasFrom } from './set-ups';
import { nkT, pressureOf, step } from './step';
import { areaOf, HOLDS, PISTON, SIDES } from './vessel';

/** These tests are about atoms of the real size. `laws.test.js` has the nearly ideal gas. */
const fresh = (name, seed = 1, changes = {}) =>
  gasFrom({ ...experimentSetUp(name, seed), hasSmallAtoms: false, ...changes });
const run = (gas, seconds) => (range(60 * seconds).forEach(() => step(gas)), gas);
const warmth = (gas, which) => temperatureOf(gas.world, particlesOf(gas, which));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The mean ratio of pressure times area to NkT, with the gauge read every half minute. */
const lawRatio = (gas, readings = 8) =>
  mean(range(readings).map(() => (pressureOf(run(gas, 30)) * areaOf(gas)) / nkT(gas)));

const portions = (kind, count, temperature) =>
  SIDES.map((side) => ({ side, kind, count: count / 2, temperature }));

it.each([
  ['at room temperature', { portions: portions('light', 120, 300) }],
  ['hot', { portions: portions('light', 100, 1200) }],
  ['heavy, in a smaller box', { portions: portions('heavy', 60, 900), piston: 800, target: 800 }],
  ['with the divider in', { portions: portions('light', 100, 300), divider: 500 }],
])('in a thin gas, pressure times area is within 5% of NkT: %s', (_, changes) => {
  expect(Math.abs(lawRatio(fresh('law', 1, changes)) - 1)).toBeLessThan(0.05);
});

it.each([
  ['mix', 620],
  ['vacuum', 620],
  ['vacuum', 1000],
])(
  'plots a pressure within 8% of the law in %s, divided, with the piston at %i',
  (name, piston) => {
    const gas = run(fresh(name, 1, { piston, target: piston }), 30);
    const [measured, byTheLaw] = gas.readings.at(-1).slice(-2);
    expect(Math.abs(measured / byTheLaw - 1)).toBeLessThan(0.08);
  },
);

it('measures the pressure, and so finds a dense gas well above the law', () => {
  const dense = fresh('law', 1, {
    portions: portions('heavy', 600, 300),
    piston: 300,
    target: 300,
  });
  expect(lawRatio(run(dense, 5), 1)).toBeGreaterThan(1.4);
});

it('feels no pressure before a particle has reached a wall, and then exactly its impulse', () => {
  const gas = fresh('law', 1, {
    portions: [{ side: 0, kind: 'light', count: 1, temperature: 300 }],
  });
  gas.world.place(0, 500, 300, 0, 4);
  gas.gauge = newGauge();
  expect([nkT(run(gas, 1)) > 0, readGauge(gas.gauge)]).toEqual([true, { pressure: 0, hits: 0 }]);
  // A mass of 4 u at 500 m/s turns round once in 48 ps, on 160 nm of wall.
  const newtonsAMetre = (2 * 4 * 1.66053907e-27 * 500) / 48e-12 / 160e-9;
  expect(readGauge(run(gas, 1).gauge)).toEqual({
    pressure: expect.closeTo(1000 * newtonsAMetre, 9),
    hits: 1,
  });
});

it('has forgotten the old pressure two seconds after the piston stops', () => {
  const gas = run(fresh('law', 1, { portions: portions('light', 120, 300) }), 30);
  aimPiston(gas, 500);
  run(gas, 4.25 + 2);
  expect(
    Math.abs((readGauge(run(gas, 1).gauge).pressure * areaOf(gas)) / nkT(gas) - 1.03),
  ).toBeLessThan(0.08);
});

it('slow compression to half the area doubles the temperature, and letting go brings it back', () => {
  const ratios = range(6).map((seed) => {
    const gas = run(fresh('squeeze', seed), 35);
    const area = areaOf(gas);
    const squeezed = warmth(gas) / 300;
    aimPiston(gas, PISTON.max);
    return [area, squeezed, warmth(run(gas, 35)) / 300];
  });
  const [area, squeezed, released] = range(3).map((index) =>
    mean(ratios.map((each) => each[index])),
  );
  expect([area, Math.abs(squeezed / 2 - 1) < 0.05, Math.abs(released - 1) < 0.05]).toEqual([
    750,
    true,
    true,
  ]);
});

it('a quick push heats it more', () => {
  const argon = (isSlow) =>
    warmth(run(fresh('squeeze', 1, { isSlow, portions: portions('heavy', 100, 100) }), 25));
  expect(argon(false)).toBeGreaterThan(1.3 * argon(true));
});

it('two gases reach one temperature, and only once the divider is out', () => {
  const gas = run(fresh('mix'), 20);
  const temperatures = () => KIND_NAMES.map((kind) => warmth(gas, { kind }));
  expect(temperatures()).toEqual([expect.closeTo(500, 4), expect.closeTo(100, 4)]);
  setDivider(gas, undefined);
  run(gas, 40);
  const samples = range(90).map(() => (run(gas, 1), temperatures()));
  for (const kind of range(2))
    expect(Math.abs(mean(samples.map((each) => each[kind])) / 300 - 1)).toBeLessThan(0.04);
});

it('a gas that spreads into a vacuum keeps its temperature', () => {
  const gas = run(fresh('vacuum'), 5);
  expect([particlesOf(gas, { side: 1 }), readGauge(gas.gauge, 1).pressure]).toEqual([[], 0]);
  setDivider(gas, undefined);
  run(gas, 20);
  expect([warmth(gas), particlesOf(gas, { side: 1 }).length > 40]).toEqual([
    expect.closeTo(300, 4),
    true,
  ]);
});

it('pumps and heats one side only while the divider is in', () => {
  const gas = fresh('mix');
  pump(gas, 1, 'light');
  heat(gas, 1, 1);
  expect(
    SIDES.flatMap((side) => [particlesOf(gas, { side }).length, warmth(gas, { side })]),
  ).toEqual([80, expect.closeTo(500), 90, expect.closeTo(150)]);
});

it.each([
  [['nothing'], 250],
  [HOLDS, 100],
])(
  'holds every particle on its side, and stays within its heat, however it is handled: %j',
  (holds, turns) => {
    const gas = fresh('mix');
    const random = Random.seeded(1);
    for (let turn = 0; turn < turns; turn++) {
      random.pick([
        () => pump(gas, random.below(2), random.pick(KIND_NAMES)),
        () => heat(gas, random.below(2), 1),
        () => setHold(gas, random.pick(holds)),
        () => aimPiston(gas, 0),
        () => aimPiston(gas, 2000),
        () => setDivider(gas, gas.divider ? undefined : gas.piston / 2),
      ])();
      const before = particlesOf(gas, { side: 0 }).length;
      run(gas, 1);
      if (gas.divider) expect(particlesOf(gas, { side: 0 })).toHaveLength(before);
      const places = particlesOf(gas).map((particle) => gas.world.centre(particle));
      expect(places.filter(({ x, y }) => !(x > 0 && x < gas.piston && y > 0 && y < 600))).toEqual(
        [],
      );
      expect(warmth(gas)).toBeLessThan(1.2 * TEMPERATURE.most);
    }
  },
);

it('opens a full box as hot as the piston can make it, and refuses a far hotter one', () => {
  const textAt = (temperature) =>
    gasSetUpFormat.encode({
      ...experimentSetUp('law', 1),
      portions: portions('light', 600, temperature),
    });
  expect(gasSetUpFormat.decode(textAt(1.2 * TEMPERATURE.most)).portions).toHaveLength(2);
  expect(refusalOf(() => gasSetUpFormat.decode(textAt(100_000)))).toContain('damaged');
});
