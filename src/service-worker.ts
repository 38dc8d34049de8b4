// Keeps every file of a build in a cache of that build's own. A newer build waits until the player
// accepts it, and older caches stay for as long as a tab that might load from them is open.

interface Extendable extends Event {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<unknown[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, handler: (event: Extendable) => void): void;
};

const files = self.__WB_MANIFEST;
// The page names every other file by its hash, so its revision stands for the build.
const family = `recess-arcade ${self.registration.scope} `;
const cacheName = family + (files.find(({ url }) => url === 'index.html')?.revision ?? '');

async function keepAll(): Promise<void> {
  await (
    await caches.open(cacheName)
  ).addAll(files.map(({ url }) => new Request(url, { cache: 'no-cache' })));
}

async function dropOlder(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (
    installing ??
    waiting ??
    (await self.clients.matchAll({ includeUncontrolled: true })).length > 1
  )
    return;
  for (const name of await caches.keys())
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
}

async function answer(request: Request): Promise<Response> {
  const isPage = request.url.split(/[?#]/)[0] === self.registration.scope;
  const own = await caches.match(isPage ? 'index.html' : request.url, {
    cacheName,
    ignoreSearch: true,
  });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'accept' ? self.skipWaiting() : dropOlder()),
);

export {};
