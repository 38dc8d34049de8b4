// Devices that the tests cannot have, as their makers describe them.
import { afterEach, expect, it, vi } from 'vitest';

vi.mock('./settings', () => ({ settings: { peek: () => ({ muted: false }) } }));
vi.mock('./synthesiser');

afterEach(() => vi.unstubAllGlobals());

function stubWindow(fields) {
  vi.stubGlobal('window', Object.assign(new EventTarget(), fields));
  for (const [name, value] of Object.entries(fields)) vi.stubGlobal(name, value);
}

it('wakes the sound after iOS has interrupted it', async () => {
  const audio = { state: 'interrupted', resume: vi.fn(async () => {}) };
  stubWindow({
    AudioContext: function () {
      return audio;
    },
  });
  (await import('./sound')).unlockSoundOnInput();
  globalThis.window.dispatchEvent(new Event('pointerup'));
  expect(audio.resume).toHaveBeenCalledOnce();
});

it.each([
  [
    'an upright iPad',
    { orientation: 0, screen: { orientation: { angle: 90 } } },
    { beta: 90, gamma: 0 },
  ],
  [
    'an iPad on its side',
    { orientation: 90, screen: { orientation: { angle: 0 } } },
    { beta: 0, gamma: -90 },
  ],
  [
    'a laptop without window.orientation',
    { screen: { orientation: { angle: 0 } } },
    { beta: 90, gamma: 0 },
  ],
])('lets balls fall down the screen of %s', async (_, device, tilt) => {
  stubWindow(device);
  const onDown = vi.fn();
  (await import('./tilt')).onTilt(onDown);
  globalThis.window.dispatchEvent(Object.assign(new Event('deviceorientation'), tilt));
  expect(onDown).toHaveBeenCalledWith({ x: expect.closeTo(0), y: expect.closeTo(1) });
});
