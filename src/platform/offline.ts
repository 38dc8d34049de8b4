import { signal } from '@preact/signals';
import { listen } from './listen';

/** Set while a newer version waits. Calling it switches to that version. */
export const acceptUpdate = signal<(() => void) | undefined>();

function offer(worker: ServiceWorker | null): void {
  // The first visit's worker replaces nothing.
  if (worker?.state !== 'installed' || !navigator.serviceWorker.controller) return;
  acceptUpdate.value = () => {
    if (worker.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    worker.postMessage('accept');
  };
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const watch = () => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => offer(worker));
  };
  registration.addEventListener('updatefound', watch);
  watch();
  offer(registration.waiting);
  registration.active?.postMessage('tidy');
}

export function workOffline(): void {
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  // Without it, as with blocked storage, the arcade still runs online.
  listen(window, 'load', () => void register().catch(() => undefined));
}
