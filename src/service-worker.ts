// Keeps every file of a build in a cache of that build's own. A newer build waits until the player
// accepts it, and older caches stay for as long as a tab that might load from them is open.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

interface Extendable extends MessageEvent<unknown> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
}

declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  location: Location;
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, handler: (event: Extendable) => void): void;
};

/**
 * Every release's worker contains this text, which tells it apart from another project's worker at the same address.
 */
const NAME = 'recess-arcade';
/** Like the statuses from 500 up, these only mean that the host cannot answer at the moment. */
const BUSY = [408, 429];

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
// The page names every other file by its hash, so its revision stands for the build.
const family = `${NAME} ${scope} `;
const cacheName = family + (files.find(({ url }) => url === 'index.html')?.revision ?? '');

const precache = new PrecacheController({ cacheName });

async function isOneTabOpen(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
}

async function dropOlder(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (installing ?? waiting ?? !(await isOneTabOpen())) return;
  for (const name of await caches.keys())
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
}

/**
 * Browsers keep a worker whose script is gone. It must unregister, or it would hide whatever is served at this
 * address now.
 */
async function leaveIfReplaced(): Promise<void> {
  const response = await fetch(self.location.href, { cache: 'no-cache', redirect: 'manual' });
  if (response.status >= 500 || BUSY.includes(response.status)) return;
  if (!response.ok || !(await response.text()).includes(NAME)) await self.registration.unregister();
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  // If the request fails, the device is offline and the worker stays.
  if (event.request.mode === 'navigate') event.waitUntil(leaveIfReplaced().catch(() => undefined));
});
self.addEventListener('message', (event) => {
  event.waitUntil(event.data === 'accept' ? self.skipWaiting() : dropOlder());
});

precache.addToCacheList(files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// An older tab asks for the files of its own build.
registerRoute(
  ({ request }) => request.mode !== 'navigate',
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
