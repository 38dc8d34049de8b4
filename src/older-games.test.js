// Games that earlier releases stored had no attempt. They get one from what they did hold.
import { expect, it } from 'vitest';
import { entry, formatNamed } from './testing/formats';
import { fixture, sessionWith } from './testing/older-saves';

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
  ['balls/fence', 'balls-fence', 1],
  ['balls/playground', 'balls-playground', 1],
  ['balls/classic', 'balls-classic', 1],
])('%s goes on with %s of version %i', async (name, key, version) => {
  const format = formatNamed(key);
  const text = fixture(`${format.name}.v${version}`);
  const session = await sessionWith(name, key, text);
  expect(format.encode(session.game ?? session.state)).toBe(format.encode(format.decode(text)));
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

it.each([
  ['balls/fence', 'balls-fence'],
  ['mines/classic', 'mines-classic'],
])('offers no replay of a %s game whose moves were not kept', async (name, key) => {
  const session = await sessionWith(name, key, fixture(`${key}.v1`));
  expect(session.canWatch(session.game)).toBe(false);
});

it('keeps the settings, at the loudness that they had', () => {
  expect(formatNamed('settings').decode(fixture('settings.v1'))).toEqual({
    ...JSON.parse(fixture('settings.v1')).data,
    volume: 70,
    musicVolume: 70,
    face: 0,
    skins: {},
    learned: [],
    name: '',
  });
});
