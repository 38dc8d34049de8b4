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
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur);
  return percentile(
    frames.map(({ tdur }) => tdur / 1000),
    0.95,
  );
}
