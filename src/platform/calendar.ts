import { signal } from '@preact/signals';
import { listen } from './listen';

/** By the player's own calendar. */
export function daysAgo(count: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - count))
    .toISOString()
    .slice(0, 10);
}

export const today = signal(daysAgo(0));
for (const name of ['hashchange', 'focus'] as const)
  listen(window, name, () => (today.value = daysAgo(0)));
