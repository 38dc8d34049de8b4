import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found =
    process.env.CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome']
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!found) throw new Error('No Chromium on PATH. Install it, or set CHROMIUM to its path.');
  if (!existsSync('dist/web/index.html')) throw new Error('Run "npm run build" first.');
  return found;
}

/** What the engine makes for itself as code gets hot, and the browser's own records. */
const NOT_OURS = ['code', 'native', 'hidden', 'object shape', 'synthetic'];

/** Kilobytes of the page's objects, closures, strings and typed arrays. */
async function objectsOf(devtools) {
  const chunks = [];
  const take = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', take);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', take);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const type = fields.indexOf('type');
  const size = fields.indexOf('self_size');
  let { backingStorageSize: bytes = 0 } = await devtools.send('Runtime.getHeapUsage');
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NOT_OURS.includes(types[nodes[at + type]])) bytes += nodes[at + size];
  return bytes / 1000;
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--enable-unsafe-swiftshader'],
});

export async function serveSite() {
  const server = createServer(sirv('dist/web')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, address: `http://127.0.0.1:${server.address().port}/` };
}

/** Runs `use` with a page of the built site in Chromium. */
export async function withSite(use) {
  const browser = await chromium.launch(launchOptions());
  const { server, address } = await serveSite();
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    const devtools = await page.context().newCDPSession(page);
    const go = async (route, site = address) => {
      await page.goto(`${site}#/${route}`);
      await page.waitForSelector(`body[data-scene=${route.split('?')[0] || 'menu'}]`);
    };
    /** Megabytes, typed arrays included. */
    const heap = async () => {
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1e6;
    };
    return await use({ page, devtools, address, go, heap, objects: () => objectsOf(devtools) });
  } finally {
    await browser.close();
    server.close();
  }
}
