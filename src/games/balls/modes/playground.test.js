// What the Playground keeps: a teacher's set-up, a player's balls and the counts of an experiment.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { packShared } from '../../../core/sharing/share';
import { Device, fileOf } from '../../../testing/device';
import { sentToFriend } from '../../../testing/friend';
import { playgroundFormat } from '../rules/playground/formats';
import { ballsOf } from '../rules/playground/measures';
import { PlaygroundMode } from './playground';

const open = (device = new Device()) => device.open('balls', (host) => new PlaygroundMode(host));
const worldOf = ({ playground }) => playground.world.save();
const run = (mode, steps) => range(steps).forEach(() => mode.step());
const drag = (mode, dial, ...values) => values.forEach((value) => mode.setDial(dial, value));

async function studentOf(teacher, device = new Device({}, 2)) {
  const student = await open(device);
  await student.files.open(fileOf(teacher.shared(), 'link'));
  return student;
}

describe('a link of many balls has the teacher’s radii', () => {
  const radiiOf = ({ playground: { world, size } }) => [
    size.toFixed(6),
    ...ballsOf(world).map((ball) => world.radius(ball).toFixed(6)),
  ];

  it.each([
    ['to 500 and back', 'free', [35, 100, 300, 500, 300, 200, 150]],
    ['to and fro for long', 'free', [...range(60).map((turn) => (turn % 2 ? 300 : 200)), 150]],
    ['to 0, which takes the large ball away, and back', 'brownian', [300, 0, 100, 150]],
  ])('after Balls is dragged %s', async (_, experiment, counts) => {
    const teacher = await open();
    await teacher.start(experiment);
    drag(teacher, 'count', ...counts);

    expect(teacher.shared().content.length, 'it is sent as a recipe').toBeLessThan(400);
    expect(radiiOf(await studentOf(teacher))).toEqual(radiiOf(teacher));
  });

  it('where an earlier release noted only the end of the drag', async () => {
    const teacher = await open();
    drag(teacher, 'count', 500, 150);
    teacher.playground.recipe.dials = [['count', 150]];

    expect(radiiOf(await studentOf(teacher))).toEqual(radiiOf(teacher));
  });
});

describe('Start over', () => {
  const byHand = (mode) => {
    mode.stroke({ x: 20, y: 20 }, { x: 300, y: 20 });
    mode.setDial('gravity', 0.2);
    run(mode, 20);
  };
  const meddle = (mode) => {
    mode.setDial('bounce', 0.5);
    mode.add({ x: 400, y: 400 });
    run(mode, 20);
  };

  it.each([
    ['made by hand', byHand],
    ['of a later moment', (mode) => run(mode, 20)],
    ['of 150 balls', (mode) => mode.setDial('count', 150)],
  ])('brings back a link %s, also after a reload, and again', async (_, prepare) => {
    const teacher = await open();
    prepare(teacher);
    const device = new Device({}, 2);
    meddle(await studentOf(teacher, device));

    for (let time = 0; time < 2; time++) {
      const student = await open(device);
      await student.startOver();
      expect(worldOf(student)).toEqual(worldOf(teacher));
      meddle(student);
    }
  });

  it('brings back an opened file on the player’s own side, whatever link came since', async () => {
    const author = await open();
    byHand(author);
    const mode = await open(new Device({}, 2));
    await mode.files.open(fileOf({ content: playgroundFormat.encode(author.playground) }));
    meddle(mode);
    await mode.files.open(fileOf((await open()).shared(), 'link'));
    mode.session.show('own');

    await mode.startOver();

    expect(worldOf(mode)).toEqual(worldOf(author));
  });

  it('begins anew an experiment that was chosen in place of the link', async () => {
    const student = await studentOf(await open());
    await student.start('cradle');

    await student.startOver();

    expect(student.playground.experiment).toBe('cradle');
  });
});

it('asks before an experiment drops poured balls, also after a reload', async () => {
  const device = Object.assign(new Device(), { answer: false });
  const first = await open(device);
  range(10).forEach((ball) => first.add({ x: 100 + 80 * ball, y: 100 }));

  const mode = await open(device);
  await mode.start('cradle');

  expect([mode.playground.world.count, device.questions.length]).toEqual([34, 1]);
});

it('asks nothing after a slider or a throw', async () => {
  const device = new Device();
  const mode = await open(device);
  mode.setDial('gravity', 0.2);
  await mode.start('cradle');
  mode.noteThrow();
  await mode.startOver();

  expect(device.questions).toEqual([]);
});

it('counts the hits of boxes and circles alike with and without reloads', async () => {
  const device = new Device();
  const steady = await open();
  let reloaded = await open(device);
  await Promise.all([steady.start('boxes'), reloaded.start('boxes')]);

  for (let visit = 0; visit < 30; visit++) {
    run(steady, 20);
    run(reloaded, 20);
    reloaded = await open(device);
  }

  const counts = steady.playground.hitTests.toJSON();
  expect(counts.boxHits).toBeGreaterThan(counts.circleHits);
  expect(reloaded.playground.hitTests.toJSON()).toEqual(counts);
});

it('counts from nothing where an earlier release stored no counts', () => {
  const stored = readFileSync('src/fixtures/balls-playground.v2.json', 'utf8');
  const { hitTests } = playgroundFormat.decode(stored.replace('"free"', '"boxes"'));
  expect(hitTests.toJSON()).toEqual({ boxHits: 0, circleHits: 0, meetings: [] });
});

it('sends an experiment’s colours and trail in its link', async () => {
  const [own, friend] = await sentToFriend('balls/playground', (mode) => mode.start('brownian'));
  expect(await packShared(Buffer.from(own.shared().content)), 'it fits a link').toBeDefined();
  expect(friend.playground.experiment).toBe('brownian');
  expect(friend.view.value).toMatchObject({ look: 'kind', trails: true });
});
