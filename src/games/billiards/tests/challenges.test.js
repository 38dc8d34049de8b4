// A challenge goes there and back between two devices, in every mode that has one.
import { expect, it } from 'vitest';
import { playerOf } from '../../../testing/challengers';
import { drivers } from '../../../testing/drivers/all';

it('marks a table that is started over against a friend', async () => {
  const anna = await playerOf('billiards/puzzles', 1);
  const ben = await playerOf('billiards/puzzles', 2);
  await anna.play();
  await ben.challenges.accept(anna.send());
  await ben.act(drivers['billiards/puzzles'].work, (mode) => mode.session.retry());
  expect(ben.session.attempt).toMatchObject({ help: 'help', rival: { isHelped: false } });
});
