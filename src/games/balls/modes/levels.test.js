import { expect, it } from 'vitest';
import { playerOf } from '../../../testing/challengers';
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

  expect(mode.campaign.bests.all).toEqual({ 3: { stars, score: storedWin(3, kind).score } });
});

it('shows the stars of a win in a friend’s challenge, and does not keep them', async () => {
  const anna = await playerOf('balls/levels', 1);
  const ben = await playerOf('balls/levels', 2);
  winLevel(anna.mode);
  await ben.challenges.accept(anna.send());

  winLevel(ben.mode);

  expect([ben.session.result.isWon, ben.mode.stars]).toEqual([true, 3]);
  expect(ben.mode.campaign.bests.all).toEqual({});
});
