// Kills the browser a second after the last move, and counts what is there when it starts again.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { launchOptions, serveSite } from './browser.js';
import { finish, heading, quick, report, times } from './report.js';

const { server, address } = await serveSite();
const profile = mkdtempSync(join(tmpdir(), 'recess-arcade-'));

async function startBrowser() {
  const browser = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  const [page] = browser.pages();
  async function go(route) {
    const [game, mode] = route.split('?mode=');
    await page.goto(`${address}#/${route}`);
    await page.waitForSelector(`body[data-scene=${game}] [data-mode=${mode}]`);
  }
  async function killAfter(milliseconds) {
    const due = sleep(milliseconds);
    const devtools = await browser.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const closed = browser.waitForEvent('close');
    await due;
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went down with another.
      }
    }
    await closed;
  }
  const stat = async (name) =>
    Number((await page.textContent(`.score [data-stat=${name}]`)).replace(/\D/g, ''));
  return { browser, page, go, killAfter, stat };
}

async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

let drops = 0;

/** Each plays some moves, which raise a figure of the score. */
const GAMES = [
  {
    name: '40 typed Minesweeper moves',
    route: 'mines?mode=classic',
    figure: 'steps',
    async play(page) {
      await page.click('#command');
      await pressAll(page, times(40, () => ['a', '1', '!', 'Enter']).flat());
    },
  },
  {
    name: 'a running Tetris game',
    route: 'tetris?mode=tetromino',
    figure: 'score',
    async play(page) {
      await page.keyboard.press('Enter');
      await page.waitForSelector('.countdown');
      await page.waitForSelector('.countdown', { state: 'detached' });
      // To each side in turn, so that the well lasts for every kill.
      const side = ['ArrowLeft', 'ArrowUp', 'ArrowRight'][drops++ % 3];
      await pressAll(page, [...times(4, () => side), 'Space']);
    },
  },
];

/** Four mazes of the largest size, and a full playground that has been autosaving. */
async function fillStorage({ page, go }) {
  const side = 2048;
  const walls = Buffer.alloc((side * side) / 8, 'Z').toString('base64');
  const data = { width: side, height: side, walls, start: 0, end: 2 };
  const maze = JSON.stringify({ format: 'recess-arcade/maze', version: 1, data });
  const entries = ['solve', 'make', 'draw', 'classic'].map((mode) => [`maze:${mode}`, maze]);
  const backup = { format: 'recess-arcade/backup', version: 1, data: Object.fromEntries(entries) };
  await page.goto(`${address}#/`);
  await page.waitForSelector('body[data-scene=menu]');
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.setInputFiles('#file', { name: 'backup.json', mimeType: 'application/json', buffer });
  await page.waitForSelector('.banner');
  await go('balls?mode=playground');
  await page.getByRole('slider').first().press('End');
  await sleep(3000);
}

let running = await startBrowser();
for (const isFull of [false, true]) {
  heading(
    `Killed a second after the last move, with ${isFull ? 'four large mazes and 5,000 balls' : 'little else'} stored`,
  );
  for (const { name, route, figure, play } of GAMES) {
    const kills = quick ? 1 : 5;
    let whole = 0;
    for (let kill = 0; kill < kills; kill++) {
      if (isFull) await fillStorage(running);
      await running.go(route);
      const before = await running.stat(figure);
      await play(running.page);
      const killed = running.killAfter(1000);
      const played = await running.stat(figure);
      await killed;
      running = await startBrowser();
      await running.go(route);
      whole += Number(played > before && (await running.stat(figure)) === played);
    }
    report(name, `whole after ${whole} of ${kills} kills`, 'every time', whole === kills);
  }
}
await running.browser.close();
server.close();
rmSync(profile, { recursive: true });
finish('crash');
