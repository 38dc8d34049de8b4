import { expect, it } from 'vitest';
import { drivers } from '../../../testing/drivers/all';
import { playerOf } from '../../../testing/challengers';

it('lets the faster walker win, with a sticker, and paces the rival by the clock', async () => {
  const anna = await playerOf('maze/walk', 1);
  const ben = await playerOf('maze/walk', 2);
  await anna.act(drivers['maze/walk'].work, (_, device) => device.pass(5000));
  await anna.act(drivers['maze/walk'].finish);
  await ben.challenges.accept(anna.send());
  await ben.act(drivers['maze/walk'].work);
  expect(ben.challenges.race).toEqual({
    own: undefined,
    rival: 1 / (ben.mode.shortest.value.length - 1),
  });
  await ben.act(drivers['maze/walk'].finish);
  expect(ben.challenges.duel).toMatchObject({
    verdict: 'won',
    own: { figure: 2000 },
    rival: { figure: 7000 },
  });
  expect(ben.session.result.stickers).toEqual(['friend-beaten']);
  await anna.challenges.accept(ben.send());
  expect(anna.challenges.duel.verdict).toBe('lost');
});

it.each([true, false])('sends a maze in fog only if it never lifted: %s', async (stays) => {
  const anna = await playerOf('maze/walk', 1);
  const ben = await playerOf('maze/walk', 2);
  const { work, finish } = drivers['maze/walk'];
  const fog = (isOn) => (mode) => mode.setFog(isOn);
  await anna.act(fog(true), work, fog(stays), fog(true), finish);
  ben.mode.setFog(!stays);
  await ben.challenges.accept(anna.send());
  expect(ben.mode.hasFog).toBe(stays);
});
