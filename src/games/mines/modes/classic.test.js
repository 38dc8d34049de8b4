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

it('asks for the size before the first game only, and deals what was chosen', async () => {
  const device = new Device();
  await device.open('mines', create);
  const mode = await device.open('mines', create);
  expect(mode.isAskingSize.value).toBe(true);
  mode.settings.value = { width: 10, height: 5, density: 20 };
  mode.type('J5!');
  const { width, height, mines } = mode.session.state.board;
  expect([width, height, mines.filter(Boolean).length]).toEqual([10, 5, 10]);
  expect(mode.isAskingSize.value).toBe(false);
  expect((await device.open('mines', create)).isAskingSize.value).toBe(false);
});

it('offers the file after elment, also where it cannot be stored', async () => {
  for (const isBlocked of [false, true]) {
    const device = new Device();
    const mode = await device.open('mines', create);
    mode.type('B2!');
    device.disk.isBlocked = isBlocked;
    mode.type('elment első');
    await settle();
    device.notice.action.run();
    expect(device.downloaded.name).toBe('első.json');
    const friend = await new Device(undefined, 2).open('mines', create);
    await friend.files.open(fileOf(device.downloaded));
    expect(friend.session.state).toEqual(mode.session.state);
  }
});
