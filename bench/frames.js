import { percentile } from './report.js';

/** Runs in the page: passes emulated WebGL off as a graphics card, or hides a real one. */
export function chooseRenderer() {
  const gl = WebGLRenderingContext.prototype;
  const { getParameter } = gl;
  const UNMASKED_RENDERER = 0x9246;
  const name = location.search === '?canvas' ? 'Software' : 'A graphics card';
  gl.getParameter = function (asked) {
    return asked === UNMASKED_RENDERER ? name : getParameter.call(this, asked);
  };
}

/** The 95th percentile of a frame's script during `play`, without its waits for a core that the browser's own drawing has taken. */
export async function processorTime(page, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const named = (wanted) => traceEvents.filter(({ name, tdur }) => name === wanted && tdur);
  const callbacks = named('FireAnimationFrame');
  // A frame may have several callbacks, such as Phaser's and a plot's. They all run in one task.
  const frames = named('RunTask')
    .filter(({ tid }) => tid === callbacks[0].tid)
    .map((task) => callbacks.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur))
    .filter((inTask) => inTask.length > 0)
    .map((inTask) => inTask.reduce((sum, { tdur }) => sum + tdur / 1000, 0));
  return percentile(frames, 0.95);
}
