import { expect, it } from 'vitest';
import { Device } from '../../../testing/device';
import { storedWin, winLevel } from '../../../testing/fence-wins';
import { LevelsMode } from './levels';

it.each([
  ['three stars', 3],
  ['two stars, below the target', 2],
  ['two stars, a life lost', 2],
  ['one star', 1],
])('keeps the stars and the score of a win with %s', async (kind, stars) => {
  const mode = await new Device().open('balls', (host) => new LevelsMode(host));
  await mode.session.beginFresh({}, 3);

  winLevel(mode, kind);

  expect(mode.progress.value).toEqual({ 3: { stars, score: storedWin(3, kind).score } });
});
