import { beforeEach, expect, it } from 'vitest';
import { Device, settle } from '../../../testing/device';
import { drivers } from '../../../testing/drivers/mines';
import { LEVELS } from '../rules/game';

const { create, work, finish } = drivers['mines/modern'];
let device, mode;

beforeEach(async () => {
  device = new Device();
  mode = await device.open('mines', create);
  await work(mode, device);
});

it('brings back a game whose moves were all undone, with its level', async () => {
  const { board } = mode.session.state;
  while (mode.session.history.canUndo) mode.session.history.undo();
  await mode.startAgain(LEVELS.expert);
  device.notice.action.run();
  await settle();
  expect([mode.session.state.board, mode.setup.value.mines]).toEqual([
    board,
    LEVELS.beginner.mines,
  ]);
});

it('counts no idle click against a result that is looked back on', () => {
  finish(mode);
  const { clicks } = mode.session.state;
  mode.session.history.undo();
  mode.play({ kind: 'open', cell: 0 });
  mode.session.history.redo();
  expect([mode.session.isOver, mode.session.state.clicks]).toEqual([true, clicks]);
});
