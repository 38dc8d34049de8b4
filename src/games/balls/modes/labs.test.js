// What a teacher and a student are promised in the three laboratories.
import { describe, expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { packShared } from '../../../core/sharing/share';
import { CRUSHED_BALLS } from '../../../testing/crushed-balls';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/balls';
import { motionCharts } from '../panel/motion-charts';
import { energyChart, speedChart } from '../panel/playground-charts';
import { pointChart } from '../panel/point-charts';
import { runOf } from '../rules/collisions/run';
import { particlesOf, temperatureOf } from '../rules/gas/gas';
import { readGauge } from '../rules/gas/gauge';
import { MOST_POINTS } from '../rules/gas/points';
import { METRE_A_SECOND } from '../rules/labs/units';

const open = (device, name) => device.open('balls', drivers[`balls/${name}`].create);
const rowsOf = (chart) => chart.file.table().slice(1);

const worldOf = ({ playground }) => playground.world.save();
const gasOf = ({ gas }) => [
  gas.piston,
  gas.divider,
  [0, 1].map((side) => {
    const particles = particlesOf(gas, { side });
    return [particles.length, temperatureOf(gas.world, particles).toFixed(6)];
  }),
];

const MORE_WORK = {
  playground: (mode) => mode.add({ x: 9, y: 9 }),
  collisions: (mode) => mode.addBall(),
  gas(mode) {
    mode.pump('light');
    mode.heat(1);
  },
};

describe.each([
  [
    'playground',
    'by hand',
    (mode) => [mode.add({ x: 90, y: 90 }), range(40).forEach(() => mode.step())],
    worldOf,
  ],
  [
    'playground',
    'of 2,000 balls',
    (mode) => [mode.setDial('count', 2000), mode.setDial('gravity', 0.1)],
    worldOf,
  ],
  ['playground', 'of an experiment', (mode) => mode.start('gases'), worldOf],
  [
    'collisions',
    'typed',
    (mode) => mode.typeBall(1, { mass: 1 / 3, vx: -0.7 }),
    (mode) => mode.setUp,
  ],
  [
    'gas',
    'pumped full',
    (mode) => range(50).forEach(() => [mode.pump('heavy'), mode.step()]),
    gasOf,
  ],
])('a link to a %s set-up %s', (name, _, prepare, sight) => {
  async function lesson() {
    const device = new Device({}, 2);
    const teacher = await open(new Device({}, 1), name);
    const student = await open(device, name);
    await prepare(teacher);
    await drivers[`balls/${name}`].work(student);
    student.session.toggleSlow();
    const own = [sight(student), student.session.view.value];
    const link = teacher.shared();
    await student.files.open(fileOf(link, 'link'));
    return { device, teacher, student, own, link };
  }

  it('opens exactly, paused and unasked, and the student’s own is kept', async () => {
    const { device, teacher, own, link } = await lesson();
    expect(await packShared(Buffer.from(link.content)), 'it fits').toBeDefined();
    let student = await open(device, name);
    expect([sight(student), student.session.isPaused, device.questions]).toEqual([
      sight(teacher),
      true,
      [],
    ]);
    student.session.show('own');
    student = await open(device, name);
    expect([sight(student), student.session.view.value]).toEqual(own);
  });

  it('asks before a second link replaces work on the first, and never touches the own', async () => {
    const { device, student, own, link } = await lesson();
    await student.files.open(fileOf(link, 'link'));
    student.stepOnce();
    MORE_WORK[name](student);
    const worked = sight(student);
    device.answer = false;
    await student.files.open(fileOf(link, 'link'));
    expect([sight(student), device.questions.length]).toEqual([worked, 1]);
    device.answer = true;
    await student.session.closeLink();
    expect([sight(student), student.session.side]).toEqual([own[0], undefined]);
  });
});

it('starts a teacher’s gas over as the link had it, also after a reload', async () => {
  const teacher = await open(new Device({}, 1), 'gas');
  teacher.pump('heavy');
  const device = new Device({}, 2);
  let student = await open(device, 'gas');
  await student.files.open(fileOf(teacher.shared(), 'link'));
  student.letOut();
  student = await open(device, 'gas');

  await student.startOver();

  expect(gasOf(student)).toEqual(gasOf(teacher));
});

it('while paused, the speeds and the energy follow a change', async () => {
  const mode = await open(new Device(), 'playground');
  mode.session.pause();
  mode.setDial('count', 500);
  mode.setDial('speed', 3 * METRE_A_SECOND);
  const { world, energies } = mode.playground;
  const [[from, to, balls]] = rowsOf(speedChart(world, METRE_A_SECOND)).filter((row) => row[2] > 0);
  expect([from <= 3, to > 3, balls]).toEqual([true, true, 500]);
  const kilograms = (500 * world.mass(0)) / 1000;
  expect(rowsOf(energyChart(energies))[0][1]).toBeCloseTo(4.5 * kilograms, 1);
});

it('goes on with energy.csv after a reload', async () => {
  const device = new Device();
  for (let visit = 0; visit < 2; visit++) {
    const mode = await open(device, 'playground');
    range(30).forEach(() => mode.step());
  }
  const { energies } = (await open(device, 'playground')).playground;
  expect(rowsOf(energyChart(energies)).map(([seconds]) => seconds)).toEqual([
    0, 0.25, 0.5, 0.75, 1,
  ]);
});

it('puts the Walls tool away for an experiment, whose explanation then shows', async () => {
  const mode = await open(new Device(), 'playground');
  mode.tool.value = 'walls';
  await mode.start('cradle');
  expect(mode.tool.value).toBe('balls');
});

it.each(['classic', 'playground'])(
  'leaves no squashed ball in Classic when its picture is deleted in %s',
  async (name) => {
    const device = new Device();
    const classic = await open(device, 'classic');
    const picture = { id: 'own-1', name: 'tall', aspect: 0.5, url: 'data:image/png;base64,AAAA' };
    classic.pictures.own.value = [picture];
    classic.add(undefined, { picture: picture.id, aspect: picture.aspect });
    const squashed = ({ court }) =>
      court.balls.filter(({ width, height }) => width !== height).length;
    expect(squashed(await open(device, 'classic'))).toBe(1);
    const mode = await open(device, name);
    await mode.pictures.remove(picture);
    expect(squashed(name === 'classic' ? mode : await open(device, 'classic'))).toBe(0);
  },
);

it('reads no pressure on a side that has been emptied', async () => {
  const mode = await open(new Device(), 'gas');
  await mode.start('mix');
  const pressureAfter = (steps) => (
    range(steps).forEach(() => mode.step()),
    readGauge(mode.gas.gauge, 0).pressure
  );
  expect(pressureAfter(300)).toBeGreaterThan(0.5);
  mode.letOut();
  expect([pressureAfter(1), pressureAfter(40)]).toEqual([NaN, 0]);
});

describe('the points of Gas', () => {
  const runFor = (mode, seconds) => range(60 * seconds).forEach(() => mode.step());

  /** Measures at two areas, and then at another temperature. */
  async function measured(device) {
    const mode = await open(device, 'gas');
    for (const change of [() => {}, () => mode.aimPiston(900), () => mode.heat(1)]) {
      change();
      runFor(mode, 6);
    }
    mode.session.save();
    return mode;
  }

  it('are plotted and exported by series, and come along through a reload and a link', async () => {
    const device = new Device();
    const { points } = (await measured(device)).gas;
    const chart = pointChart(points, 'temperature');
    const plotted = ({ values }) =>
      values.flatMap((value, row) => (value > 0 ? [[chart.x.values[row], value]] : []));
    const [first, second, third] = points.map(({ area, pressure }) => [area, pressure]);
    expect(chart.series.filter(({ look }) => look !== 'dashed').map(plotted)).toEqual([
      [second, first],
      [third],
    ]);
    expect(rowsOf(chart).map((row) => row.slice(0, 6))).toEqual([
      [1, 'temperature', 400, 300, ...first],
      [1, 'temperature', 400, 300, ...second],
      [2, 'temperature', 400, 350, ...third],
    ]);
    const teacher = await open(device, 'gas');
    teacher.hold('pressure');
    const student = await open(new Device({}, 2), 'gas');
    await student.files.open(fileOf(teacher.shared(), 'link'));
    const { hold, heldPressure } = student.gas;
    expect([student.gas.points, hold, heldPressure]).toEqual([
      points,
      'pressure',
      teacher.gas.heldPressure,
    ]);
  });

  it('stay through another experiment and a new start', async () => {
    const device = new Device();
    const mode = await measured(device);
    const { points } = mode.gas;
    device.answer = true;
    await mode.start('charles');
    await mode.startOver();
    expect([mode.gas.hold, mode.gas.points.length, mode.gas.points]).toEqual([
      'pressure',
      3,
      points,
    ]);
  });

  it('are cleared only after a question, and do not come straight back', async () => {
    const device = new Device();
    const mode = await measured(device);
    device.answer = false;
    await mode.clearPoints();
    expect(mode.gas.points).toHaveLength(3);
    device.answer = true;
    await mode.clearPoints();
    runFor(mode, 2);
    expect(mode.gas.points).toEqual([]);
  });

  it('fit in a link when there are as many as are kept', async () => {
    const mode = await open(new Device(), 'gas');
    mode.hold('nothing');
    mode.gas.points = range(MOST_POINTS).map((index) => ({
      hold: 'nothing',
      particles: 600 - index,
      temperature: 300 + 17 * index,
      area: 360 + 11 * index,
      pressure: Number((1 + Math.sqrt(index)).toPrecision(4)),
      hits: 1000 + index ** 2,
    }));
    expect(await packShared(Buffer.from(mode.shared().content))).toBeDefined();
  });
});

it.each([
  ['area', 'locked'],
  ['pressure', 'by itself'],
])('does not let the piston be moved while the %s is held, and says why', async (hold, reason) => {
  const device = new Device();
  const mode = await open(device, 'gas');
  mode.aimPiston(600);
  mode.step();
  mode.hold(hold);
  mode.aimPiston(300);
  mode.step();
  expect([mode.gas.piston, device.notice.text]).toEqual([998, expect.stringContaining(reason)]);
});

describe('Collisions', () => {
  it('plots velocity and momentum up to the moment on show, and no further', async () => {
    const mode = await open(new Device(), 'collisions');
    const ends = () =>
      motionCharts(mode).map((chart) =>
        chart().series.map(({ values }) => Number(values.at(-1).toFixed(3))),
      );
    mode.seek(30);
    expect(ends()).toEqual([
      [1, 0],
      [2, 2, 0],
    ]);
    mode.seek(90);
    expect(ends()).toEqual([
      [0.333, 1.333],
      [2, 0.667, 1.333],
    ]);
    expect(rowsOf(motionCharts(mode)[0]()).at(-1)).toEqual([
      1.5,
      'B',
      expect.any(Number),
      1.2,
      1.33333,
      0,
      1.33333,
      0,
    ]);
    await mode.start('box');
    expect(ends()).toEqual([
      [1, 0, -0.4],
      [0.4, 0, -0.8],
      [1.8, 2, 0, -0.2],
      [0.4, 0.8, 0, -0.4],
    ]);
  });

  const playOn = (mode) => {
    while (!mode.session.isPaused) mode.advance();
  };

  it('shows a prediction’s verdict only after the hit, and stops there', async () => {
    const mode = await open(new Device(), 'collisions');
    mode.predict([
      { vx: 0.33, vy: 0 },
      { vx: 1, vy: 0 },
    ]);
    expect([mode.verdicts, mode.collisions]).toEqual([undefined, []]);
    playOn(mode);
    expect([mode.verdicts, mode.step < mode.lastStep]).toEqual([[true, false], true]);
    mode.typeBall(0, { mass: 3 });
    mode.seek(mode.lastStep);
    expect(mode.verdicts).toBeUndefined();
  });

  it('leaves crushed balls to the worker, and shows a moment that was asked for meanwhile', async () => {
    const device = new Device();
    let mode = await open(device, 'collisions');
    const whole = runOf(CRUSHED_BALLS);
    mode.change({ ...CRUSHED_BALLS, elasticity: 0.2 });
    mode.change(CRUSHED_BALLS);
    expect(mode.run.moments.length).toBeLessThan(whole.moments.length);
    mode.seek(1100);
    await settle();
    expect([mode.step, mode.run]).toEqual([1100, whole]);
    mode = await open(device, 'collisions');
    expect(mode.balls).toEqual(whole.moments[1100]);
  });

  it('steps back to the very same figures, also after a reload', async () => {
    const device = new Device();
    let mode = await open(device, 'collisions');
    await mode.start('box');
    mode.seek(299);
    const { balls } = mode;
    mode.stepOnce();
    await settle();
    mode = await open(device, 'collisions');
    expect(mode.balls).not.toEqual(balls);
    mode.seek(mode.step - 1);
    expect(mode.balls).toEqual(balls);
  });

  it('says so when a typed place is taken, and Undo takes a whole drag back', async () => {
    const device = new Device();
    const mode = await open(device, 'collisions');
    const { setUp } = mode;
    range(5).forEach((move) => mode.dragBall(0, { x: 1 + move / 10 }));
    device.pass(1000);
    mode.typeBall(0, { x: 1.9 });
    expect([mode.setUp.balls[0].x, device.notice.text]).toEqual([
      1.65,
      expect.stringContaining('does not fit'),
    ]);
    range(2).forEach(() => mode.history.undo());
    expect(mode.setUp).toEqual(setUp);
  });
});
