import { signal } from '@preact/signals';
import { listen } from './listen';

/** Set while a newer version waits. Calling it switches to that version. */
export const acceptUpdate = signal<(() => void) | undefined>();

/**
 * A first click also fetches the music. In Chromium, a request that reaches the old worker just as it stops starts it
 * again, and the update then hangs. So the new worker is told only after this many milliseconds.
 */
const AFTER_THE_CLICK = 400;

function offer(worker: ServiceWorker | null): void {
  // On a first visit there is no older version, so there is no update to offer.
  if (worker?.state !== 'installed' || !navigator.serviceWorker.controller) return;
  acceptUpdate.value = () => {
    if (worker.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    setTimeout(() => worker.postMessage('accept'), AFTER_THE_CLICK);
  };
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  // Registering again would bring back a worker that has just left, since its address serves another site.
  const registration = await (serviceWorker.controller
    ? serviceWorker.getRegistration()
    : serviceWorker.register('service-worker.js'));
  if (!registration) return;
  const watch = () => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => offer(worker));
  };
  registration.addEventListener('updatefound', watch);
  watch();
  offer(registration.waiting);
  registration.active?.postMessage('tidy');
  await registration.update();
}

export function workOffline(): void {
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  // If registering fails, as it does with blocked storage, the arcade still runs online.
  const start = () => void register().catch(() => undefined);
  if (document.readyState === 'complete') start();
  else listen(window, 'load', start);
}
