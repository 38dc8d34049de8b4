// The longest that the page stalls on the heaviest links that the limits allow.
// Each file in heavy-links/ lists a game's links as { name, mode, content, isRefused }. `content` gives the shared text.
// Name games after "links" to measure only those.
import { chromium } from 'playwright-core';
import { packShared } from '../src/core/sharing/share';
import { launchOptions, serveSite } from './browser';
import { links as balls } from './heavy-links/balls';
import { links as billiards } from './heavy-links/billiards';
import { links as maze } from './heavy-links/maze';
import { links as mines } from './heavy-links/mines';
import { links as tetris } from './heavy-links/tetris';
import { finish, heading, median, ms, quick, report } from './report';

const LINKS = { mines, tetris, billiards, maze, balls };
const LONGEST_STALL = 200;
/** The milliseconds for which the page is watched after each step. */
const WATCH = quick ? 500 : 1500;
const RUNS = quick ? 1 : 3;

/** Runs in the page. The browser reports every task of 50 ms or more. */
function watchStalls() {
  window.stalls = [];
  new PerformanceObserver((list) =>
    window.stalls.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

async function longestStall(page) {
  await page.waitForTimeout(WATCH);
  return page.evaluate(() => Math.max(0, ...window.stalls.splice(0)));
}

async function measure(browser, site, game, { mode }, payload) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const ready = () => page.waitForSelector(`body[data-scene=${game}]`);
  const route = `#/${game}?mode=${mode}`;
  await page.addInitScript(watchStalls);
  await page.goto(site + route);
  await ready();
  // A page's second load has one long task even without a link, so it is done before the link is opened.
  await page.reload();
  await ready();
  await longestStall(page);

  await page.evaluate((hash) => void (location.hash = hash), `${route}&share=${payload}`);
  await page.waitForFunction(() => !location.hash.includes('share='), null, { timeout: 300_000 });
  let opening = await longestStall(page);
  const notice = await page.locator('.notice').first().textContent();
  const isRefused = (await page.locator('.notice.error').count()) > 0;
  const scrubber = page.locator('.scrubber input');
  if (await scrubber.count()) {
    await scrubber.press('End');
    opening = Math.max(opening, await longestStall(page));
  }

  await page.reload();
  await ready();
  const reloading = await longestStall(page);
  await page.close();
  return { opening, reloading, isRefused, notice };
}

const named = Object.keys(LINKS).filter((game) => process.argv.includes(game));
const browser = await chromium.launch(launchOptions());
const { server, address } = await serveSite();
for (const game of named.length > 0 ? named : Object.keys(LINKS)) {
  heading(`${game}: the longest task on opening a link, and on a reload after it`);
  for (const link of quick && named.length === 0 ? LINKS[game].slice(0, 1) : LINKS[game]) {
    const payload = await packShared(Buffer.from(await link.content()));
    if (!payload) throw new Error(`"${link.name}" does not fit a link.`);
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(browser, address, game, link, payload));
    // A link that is refused by mistake would be quick for the wrong reason.
    if (runs[0].isRefused !== (link.isRefused ?? false))
      throw new Error(`"${link.name}" ended unexpectedly: ${runs[0].notice}`);
    const [opening, reloading] = ['opening', 'reloading'].map((step) =>
      median(runs.map((run) => run[step])),
    );
    const text = (stall) => (stall < 50 ? 'under 50 ms' : ms(stall));
    const isMet = Math.max(opening, reloading) <= LONGEST_STALL;
    report(link.name, `${text(opening)}, reload ${text(reloading)}`, `${LONGEST_STALL} ms`, isMet);
  }
}
await browser.close();
server.close();
finish('links');
