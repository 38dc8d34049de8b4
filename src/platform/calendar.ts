import { signal } from '@preact/signals';
import { listen } from './listen';

/** Returns today's date in the player's own time zone. */
function dayNow(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}

export const today = signal(dayNow());
// A timer for midnight would go off late after the device has slept.
setInterval(() => (today.value = dayNow()), 1000);
listen(window, 'hashchange', () => (today.value = dayNow()));
