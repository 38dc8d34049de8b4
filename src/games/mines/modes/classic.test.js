import { expect, it } from 'vitest';
import { Device, fileOf, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/mines';

const { create, work, finish } = drivers['mines/classic'];

it('shows a friend’s finished game as a replay, keeps the game in play, and offers the board', async () => {
  const friend = await new Device().open('mines', create);
  finish(friend);
  const device = new Device();
  const mode = await device.open('mines', create);
  mode.startAgain();
  await settle();
  work(mode);
  const own = structuredClone(mode.session.game.moves);

  await mode.files.open(fileOf(friend.shared(), 'link'));
  expect(mode.session.replay.value.subject.log.moves).toHaveLength(
    friend.session.game.moves.length,
  );
  expect([mode.session.result, mode.session.game.moves]).toEqual([undefined, own]);

  device.answer = true;
  mode.playWatchedBoard();
  await settle();
  const { setup, moves } = mode.session.game;
  expect([setup, moves, mode.session.replay.value]).toEqual([
    friend.session.game.setup,
    [],
    undefined,
  ]);
});
