import { expect, it } from 'vitest';
import { range } from '../../../core/geometry';
import { Device } from '../../../testing/device';
import { clearEndlessLevel } from '../../../testing/fence-wins';
import { FenceMode } from './fence';

it('sounds each finished wall higher than the last, until one breaks', async () => {
  const pitches = [];
  const playSound = (_sound, manner) => manner?.pitch && pitches.push(manner.pitch);
  const mode = await new Device().open('balls', (host) => new FenceMode({ ...host, playSound }));
  const { world } = mode.session.state;
  range(world.count).forEach((ball) => world.place(ball, 510, 50 + 100 * ball, 0, 0));

  // The balls stand in column 25.
  for (const column of [1, 3, 25, 5]) {
    mode.grow(column, 10, true);
    while (mode.session.state.growing) mode.step();
  }

  expect(pitches).toEqual([1, 2 ** (2 / 12), 1]);
});

it('notes the records when a level is cleared', async () => {
  const mode = await new Device().open('balls', (host) => new FenceMode(host));

  clearEndlessLevel(mode);

  expect(mode.records.value).toEqual({ level: 1, score: mode.session.state.score });
  expect(mode.records.value.score).toBeGreaterThanOrEqual(750 + 300);
});
