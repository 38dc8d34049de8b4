// A class of 32 before a big screen in Chromium. One of the players is behind a proxy that counts its bytes.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { badNetwork } from '../../src/testing/rooms/bad-network.js';
import { nodeClock } from '../../src/cli/bots/node-clock';
import { enter, until } from '../../src/testing/rooms/crowd.js';
import { playScripted } from '../../src/testing/rooms/scripted-player.js';
import { launchOptions } from '../browser.js';
import { percentile, times } from '../report.js';
import { quickHands, startServer } from './helpers.js';

const CLASS = 32;

/** The 95th percentile of all script from one frame to the next: painting, messages and the standings. */
async function scriptPerFrame(page, seconds) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await sleep(1000 * seconds);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const script = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.tdur)
    .filter(({ name }) => ['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks'].includes(name))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [0];
  let end = 0;
  for (const { name, ts, dur, tdur } of script) {
    // An event inside another has been counted with it.
    if (ts < end) continue;
    end = ts + dur;
    if (name === 'FireAnimationFrame') frames.push(0);
    frames[frames.length - 1] += tdur / 1000;
  }
  return { p95: percentile(frames, 0.95), frames: frames.length };
}

export async function watchClass(games, seconds) {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  const phone = await badNetwork(server.port);
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    serviceWorkers: 'block',
  });
  const press = (name) => page.getByRole('button', { name }).last().click();
  await page.goto(`${server.site}#/room`);
  await press('Open a room');
  const code = await page.locator('[data-room-code]').textContent();
  await page.getByLabel('Big screen').click();
  await page.getByLabel('Tetrominoes').click();
  const clients = await Promise.all(
    times(CLASS, (seat) => enter(seat ? server.site : phone.site, { code, name: `Pupil ${seat}` })),
  );
  const stops = clients.map((client, seed) =>
    playScripted(client, nodeClock, { seed, pace: 20, computerFor: quickHands }),
  );
  const results = [];
  for (const game of games) {
    await page.locator(`[value=${game}]`).click();
    await press('Start');
    await until(() => clients.every(({ room }) => room.value.phase === 'playing'));
    await server.ask('skipCountdown');
    await page.waitForSelector('.countdown-cover', { state: 'detached' });
    await page.waitForSelector(`.small-boards figure:nth-child(${CLASS})`);
    // The first seconds pass with looking at the board.
    await sleep(game.startsWith('tetris') ? 1000 : 3000);
    const movesMade = () =>
      clients.reduce((sum, { round }) => sum + round.value.own.game.moves.length, 0);
    const before = { at: performance.now(), bytes: phone.received, moves: movesMade() };
    const script = await scriptPerFrame(page, seconds);
    const passed = (performance.now() - before.at) / 1000;
    const kilobytes = (phone.received - before.bytes) / 1000 / passed;
    results.push({
      game,
      ...script,
      kilobytes,
      pace: (movesMade() - before.moves) / CLASS / passed,
    });
    if (game === games.at(-1)) break;
    for (const name of ['Options', 'End the round', 'End the round', 'Another game'])
      await press(name);
  }
  stops.forEach((stop) => stop());
  for (const each of [...clients, phone]) each.close();
  await browser.close();
  server.stop();
  return results;
}
