// A first visit on a slow phone, until the game takes input, beside an empty page with the same Phaser.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { heading, median, quick, report } from './report.js';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const PROCESSOR_SLOWDOWN = 4;
const TARGET = 1.25;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Phaser from a plain script tag, with the renderer that the arcade picks where there is no graphics card. */
const EMPTY_PAGE = `<!doctype html><link rel="icon" href="data:," /><body><script src="phaser.js"></script><script>
new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { update() { document.body.dataset.scene = 'empty'; } } });
</script>`;

/** Compresses beforehand, as a static host does, so that the server takes no core from the browser. */
async function compressingHost() {
  const files = {
    'empty.html': EMPTY_PAGE,
    // The empty page gets the same hint as the arcade, which has Chromium compile Phaser while it downloads.
    'phaser.js': `//# allFunctionsCalledOnLoad\n${readFileSync('node_modules/phaser/dist/phaser-arcade-physics.min.js')}`,
  };
  for (const name of readdirSync('dist/web').filter(extname))
    files[name] = readFileSync(`dist/web/${name}`);
  const packed = new Map(
    Object.entries(files).map(([name, bytes]) => [`/${name}`, gzipSync(bytes)]),
  );
  const server = createServer(({ url }, response) => {
    if (!packed.has(url)) return response.writeHead(404).end();
    const type = TYPES[extname(url)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'Content-Encoding': 'gzip', 'Content-Type': type })
      .end(packed.get(url));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Runs in the page: resolves `window.ready` to the time at which `selector` first matches. */
function noteWhen(selector) {
  window.ready = new Promise((resolve) => {
    const check = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(check).observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-scene'],
    });
  });
}

async function visit(browser, address, selector = 'body[data-scene]') {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: PROCESSOR_SLOWDOWN });
  await page.addInitScript(noteWhen, selector);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.ready);
  await page.close();
  return time;
}

const seconds = (time) => `${(time / 1000).toFixed(2)} s`;

export async function firstPlay(browser, allGames) {
  const server = await compressingHost();
  const site = `http://127.0.0.1:${server.address().port}`;
  const [rounds, games] = quick ? [3, allGames.slice(0, 1)] : [7, allGames];
  const visits = {
    empty: [`${site}/empty.html`],
    ...Object.fromEntries(games.map((game) => [game, [`${site}/index.html#/${game}`]])),
    ...(!quick && { links: [`${site}/index.html`, 'nav a'] }),
  };
  const times = {};
  for (let round = 0; round < rounds; round++)
    for (const [name, place] of Object.entries(visits))
      (times[name] ??= []).push(await visit(browser, ...place));
  server.close();

  heading('First play at 1.6 Mbit/s, 150 ms and a quarter of the processor');
  const empty = median(times.empty);
  const against = (time) => `${seconds(time)}, ${(time / empty).toFixed(2)} times that`;
  report('an empty page, with the hint', seconds(empty));
  for (const game of games) {
    const time = median(times[game]);
    report(game, against(time), `${TARGET} or less`, time / empty <= TARGET);
  }
  if (times.links) report('the menu’s five links', seconds(median(times.links)));
}
