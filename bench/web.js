import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { listGames } from '../scripts/list-games.js';
import { withSite } from './browser.js';
import { firstPlay } from './first-play.js';
import { chooseRenderer, processorTime } from './frames.js';
import { finish, heading, median, ms, percentile, quick, report } from './report.js';
import { screenShare } from './screen-share.js';

const GAMES = Object.keys(await listGames());
/** Keys that keep each game's default mode drawing. The first of them also starts the music. */
const KEYS = {
  mines: ['ArrowRight', 'Space', 'ArrowDown', 'f', 'ArrowRight', 'z'],
  tetris: ['Enter', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'],
  billiards: ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter', 'ArrowRight'],
  maze: ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'Enter'],
  balls: ['q'],
};
/** The games play on between the two counts, so their own state differs a little. A leaked scene is larger. */
const HEAP_NOISE = 20;

const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/web/${file}`)).length, 0) / 1000;

/** Runs in the page: times every frame's script, and counts live textures. */
function instrument() {
  const request = window.requestAnimationFrame;
  const gl = WebGLRenderingContext.prototype;
  Object.assign(window, { frameTimes: [], textures: 0 });
  let lastFrame;
  window.requestAnimationFrame = (run) =>
    request((time) => {
      const start = performance.now();
      run(time);
      // The microtask comes after the panels' updates, which the frame queued.
      queueMicrotask(() => {
        const earlier = time === lastFrame ? (window.frameTimes.pop() ?? 0) : 0;
        window.frameTimes.push(earlier + performance.now() - start);
        lastFrame = time;
      });
    });
  for (const [name, change] of [
    ['createTexture', 1],
    ['deleteTexture', -1],
  ]) {
    const stock = gl[name];
    gl[name] = function (...values) {
      window.textures += change;
      return stock.apply(this, values);
    };
  }
}

await withSite(async ({ page, devtools, address, go, heap, objects }) => {
  heading('Gzipped size');
  const first = [
    'index.html',
    ...readdirSync('dist/web').filter((file) => file.startsWith('menu-en-json')),
  ];
  await page.route('**/*', (route) =>
    route.request().url() === address || first.some((file) => route.request().url().endsWith(file))
      ? route.continue()
      : route.abort(),
  );
  await page.goto(address);
  await page.waitForSelector('.game-link');
  const links = await page.locator('.game-link', { hasText: /\w/ }).count();
  report(
    'before the five links show',
    `${kilobytes(first).toFixed(1)} KB`,
    '60 KB or less',
    links === GAMES.length && kilobytes(first) <= 60,
  );
  await page.unrouteAll();
  await page.goto('about:blank');
  await firstPlay(page.context().browser(), GAMES);
  await screenShare(page.context().browser(), address, GAMES);

  await page.addInitScript(instrument);
  await page.addInitScript(chooseRenderer);

  const takeFrames = () => page.evaluate(() => window.frameTimes.splice(0));
  async function play(game, milliseconds) {
    for (let press = 0, end = Date.now() + milliseconds; Date.now() < end; press++) {
      const keys = KEYS[game.split('?')[0]];
      await page.keyboard.press(keys[press % keys.length]);
      await page.waitForTimeout(40);
    }
    return takeFrames();
  }

  /** Apart, since tracing takes a core too. */
  async function byTheClock(game, seconds = 5) {
    await takeFrames();
    const frames = await play(game, 1000 * seconds);
    return ` (${ms(percentile(frames, 0.95))} by the clock, ${Math.round(frames.length / seconds)} frames a second)`;
  }

  for (const renderer of quick ? ['Canvas'] : ['Canvas', 'WebGL']) {
    heading(
      `Script time a frame on ${renderer}, Phaser included, 95th percentile, median of three spells`,
    );
    await page.goto('about:blank');
    await devtools.send('Storage.clearDataForOrigin', {
      origin: new URL(address).origin,
      storageTypes: 'indexeddb',
    });
    const site = renderer === 'Canvas' ? `${address}?canvas` : address;
    for (const game of quick
      ? GAMES
      : [...GAMES, 'maze?mode=walk&daily', 'balls?mode=playground', 'balls?mode=gas']) {
      await go(game, site);
      await play(game, quick ? 400 : 2500);
      // Gas is at its slowest with its plots in sight.
      if (game.endsWith('gas')) await page.locator('.panel canvas').last().scrollIntoViewIfNeeded();
      const samples = [];
      while (samples.length < 3)
        samples.push(await processorTime(page, () => play(game, quick ? 500 : 3000)));
      const time = median(samples);
      const more = quick ? '' : await byTheClock(game);
      report(game, ms(time) + more, 'under 4 ms', time < 4);
    }
  }

  // A quick run has spent its time on the figures that vary, which need several samples.
  if (quick) return;

  heading('Frames drawn in a second by a board that is not changing');
  for (const route of [
    'mines',
    'tetris',
    'billiards?mode=editor',
    'maze',
    'balls?mode=collisions',
  ]) {
    await go(route);
    // Tetris's landscape takes 700 ms to fade in.
    await page.waitForTimeout(1200);
    await takeFrames();
    await page.waitForTimeout(1000);
    const { length } = await takeFrames();
    report(route, String(length), 'none', length === 0);
  }

  const rounds = 50;
  heading(`Growth after entering and leaving every game ${rounds} times`);
  /** The fewest of three counts: an autosave has listeners of its own while it is being written. */
  async function lastingListeners() {
    const counts = [];
    while (counts.length < 3) {
      await devtools.send('HeapProfiler.collectGarbage');
      counts.push((await devtools.send('Memory.getDOMCounters')).jsEventListeners);
    }
    return Math.min(...counts);
  }
  async function afterRounds(count) {
    for (let round = 0; round < count; round++)
      for (const game of GAMES) for (const route of [game, '']) await go(route);
    // Every note that sounds has a listener, so the counts are taken in a silent mode, once the last notes have ended.
    await go('mines?mode=classic');
    await page.waitForTimeout(4000);
    await takeFrames();
    return {
      kilobytes: await objects(),
      megabytes: await heap(),
      listeners: await lastingListeners(),
      textures: await page.evaluate(() => window.textures),
    };
  }
  await page.setViewportSize({ width: 500, height: 400 });
  const before = await afterRounds(10);
  const after = await afterRounds(rounds);
  report(
    'heap with compiled code',
    `${before.megabytes.toFixed(1)} to ${after.megabytes.toFixed(1)} MB`,
  );
  report(
    'heap objects',
    `${before.kilobytes.toFixed(0)} to ${after.kilobytes.toFixed(0)} KB`,
    `no growth, within ${HEAP_NOISE} KB`,
    after.kilobytes - before.kilobytes < HEAP_NOISE,
  );
  for (const name of ['listeners', 'textures'])
    report(name, `${before[name]} to ${after[name]}`, 'no growth', after[name] <= before[name]);
});
finish('web');
