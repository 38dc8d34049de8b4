import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Device } from '../../../testing/device';
import { clearEndlessLevel } from '../../../testing/fence-wins';
import { EndlessMode } from './endless';

it('sounds each finished wall higher than the last, until one breaks', async () => {
  const pitches = [];
  const playSound = (_sound, manner) => manner?.pitch && pitches.push(manner.pitch);
  const mode = await new Device().open('balls', (host) => new EndlessMode({ ...host, playSound }));
  const { world } = mode.session.state;
  range(world.count).forEach((ball) => world.place(ball, 510, 50 + 100 * ball, 0, 0));

  // The balls stand in column 25.
  for (const column of [1, 3, 25, 5]) {
    mode.startWall({ column, row: 10, upright: true });
    while (mode.session.state.growing) mode.step();
  }

  expect(pitches).toEqual([1, 2 ** (2 / 12), 1]);
});

it('notes the records when a level is cleared', async () => {
  const mode = await new Device().open('balls', (host) => new EndlessMode(host));

  clearEndlessLevel(mode);

  expect(mode.best).toEqual({ level: 1, score: mode.session.state.score });
  expect(mode.best.score).toBeGreaterThanOrEqual(750 + 300);
});

it('goes on to the next level with its score and its log, also after a reload', async () => {
  const device = new Device();
  let mode = await device.open('balls', (host) => new EndlessMode(host));
  clearEndlessLevel(mode);
  const { score } = mode.session.state;
  mode.session.next();
  mode.step();

  mode = await device.open('balls', (host) => new EndlessMode(host));
  mode.session.watchGame(mode.session.game);
  mode.session.replay.value.seek(1);

  expect(mode.shown).not.toBe(mode.session.state);
  for (const state of [mode.session.state, mode.shown])
    expect(state).toMatchObject({ level: 2, lives: 4, score });
});
