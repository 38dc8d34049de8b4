import type { FormatFinder } from '../storage/store';
import { copyOldEntries, type OldStorage } from '../storage/migrations/local-storage';
import { storageTrouble, store } from './entries';
import { askToPersist } from './persistence';

const PREFIX = 'recess-arcade:';

const old: OldStorage = {
  keys() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return []; // If `localStorage` is blocked, no earlier release has stored anything either.
    }
  },
  get: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
  remove: (key) => localStorage.removeItem(PREFIX + key),
};

/** Copies what the first releases stored in `localStorage` into the store. */
export async function migrateLocalStorage(formatFor: FormatFinder): Promise<void> {
  if (old.keys().length === 0) return;
  const onSetAside = () => (storageTrouble.value ??= 'foundSetAside');
  await copyOldEntries({ store, old, formatFor, now: Date.now, onSetAside });
  askToPersist();
}
