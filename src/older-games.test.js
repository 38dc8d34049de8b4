// Games that earlier releases stored had no attempt. They get one from what they did hold.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { walkFormat } from './games/maze/rules/formats';
import { dailyWalk, newWalk } from './games/maze/rules/walk/walk';
import { Device } from './testing/device';
import { drivers } from './testing/drivers/all';
import { entry, formatNamed } from './testing/formats';

const fixture = (name) => readFileSync(`src/fixtures/${name}.json`, 'utf8');

async function sessionWith(name, key, text) {
  const mode = await new Device({ [key]: text }).open(name.split('/')[0], drivers[name].create);
  return mode.session;
}

it.each([
  ['mines/modern', 'mines-game', 1],
  ['mines/classic', 'mines-classic', 1],
  ['billiards/puzzles', 'billiards-puzzle', 1],
  ['billiards/match', 'billiards-match', 1],
  ['billiards/free', 'billiards-free', 1],
  ['billiards/editor', 'billiards-tables', 1],
  ['billiards/classic', 'billiards-classic', 1],
  ['tetris/marathon', 'tetris-game:marathon', 1],
  ['maze/walk', 'maze-walk', 1],
  ['maze/walk', 'maze-walk', 2],
  ['maze/walk', 'maze-walk', 3],
  ['maze/draw', 'maze:draw', 1],
  ['maze/solve', 'maze:solve', 1],
  ['balls/fence', 'balls-fence', 1],
  ['balls/playground', 'balls-playground', 1],
  ['balls/classic', 'balls-classic', 1],
])('%s goes on with %s of version %i', async (name, key, version) => {
  const format = formatNamed(key);
  const text = fixture(`${format.name}.v${version}`);
  const session = await sessionWith(name, key, text);
  expect(format.encode(session.state)).toBe(format.encode(format.decode(text)));
});

const walkText = (walk, more, version) =>
  entry('maze-walk', { ...JSON.parse(walkFormat.encode(walk)).data, ...more }, version);

it.each([
  [newWalk(5, 1.5, 'a'), { level: 5 }, 1, { kind: 'level', level: 5 }],
  [newWalk(7, 1.5, 'a'), { level: 7 }, 1, { kind: 'level', level: 7 }],
  [newWalk(7, 1, 'a'), { kind: 'level', level: 7 }, 2, { kind: 'level', level: 7 }],
  [newWalk(1, 1, 'a'), { kind: 'given', level: 1 }, 2, { kind: 'given' }],
  [dailyWalk('2026-12-25'), { level: 7 }, 1, { kind: 'daily', day: '2026-12-25' }],
  [dailyWalk('2026-12-24'), { kind: 'daily', level: 7 }, 2, { kind: 'daily', day: '2026-12-24' }],
  [dailyWalk('2026-11-01'), { level: 7 }, 1, { kind: 'given' }],
])('a walk keeps where it came from: %#', async (walk, more, version, origin) => {
  const session = await sessionWith('maze/walk', 'maze-walk', walkText(walk, more, version));
  expect(session.attempt.origin).toEqual(origin);
});

it.each([
  ['mines/modern', 'mines-game'],
  ['billiards/puzzles', 'billiards-puzzle'],
  ['maze/walk', 'maze-walk'],
])('%s stays helped, or not', async (name, key) => {
  const { data } = JSON.parse(fixture(`${key}.v1`));
  const helpOf = async (helped) =>
    (await sessionWith(name, key, entry(key, { ...data, helped }))).attempt.help;
  expect([await helpOf(true), await helpOf(false)]).toEqual(['help', undefined]);
});

it('watches a walk from before steps were timed at an even pace, and can send it', async () => {
  const session = await sessionWith('maze/walk', 'maze-walk', fixture('maze-walk.v3'));
  const { trail, times, time } = session.state;
  expect([times.length, times[0], times[14], times.at(-1)]).toEqual([trail.length, 0, 1687, time]);
  expect(session.challenges.contest.rerun(session.state).game.time).toBe(3374);
});

it.each([
  ['balls/fence', 'balls-fence'],
  ['mines/classic', 'mines-classic'],
])('offers no replay of a %s game whose moves were not kept', async (name, key) => {
  const session = await sessionWith(name, key, fixture(`${key}.v1`));
  expect(session.canWatch(session.state)).toBe(false);
});

it('keeps the settings, at the loudness that they had', () => {
  expect(formatNamed('settings').decode(fixture('settings.v1'))).toEqual({
    ...JSON.parse(fixture('settings.v1')).data,
    volume: 70,
    name: '',
  });
});
