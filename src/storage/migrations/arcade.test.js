import { expect, it } from 'vitest';
import { entry } from '../../testing/formats';
import { settingsFormat } from '../formats';

it('gives a player who had turned the sound down music that is as soft', () => {
  const old = { theme: 'dark', language: 'en', muted: false, volume: 10, name: 'Anna' };
  expect(settingsFormat.decode(entry('settings', old, 2))).toMatchObject({
    ...old,
    musicVolume: 10,
  });
});
