import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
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

describe('coordinates, commands and 3BV', () => {
  const stored = (name, version) => ({
    [name]: readFileSync(`src/fixtures/${name}.v${version}.json`, 'utf8'),
  });

  it('are off for a newcomer, also after a first game', async () => {
    const device = new Device();
    const mode = await device.open('mines', create);
    mode.play({ kind: 'open', cell: 0 });
    await settle();
    expect((await device.open('mines', create)).showsNotation()).toBe(false);
  });

  it.each(['mines-setup', 'mines-game', 'mines-records'])(
    'stay on with an earlier %s',
    async (name) => {
      expect((await new Device(stored(name, 1)).open('mines', create)).showsNotation()).toBe(true);
    },
  );
});
