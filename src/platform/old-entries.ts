import type { Format } from '../storage/format';
import { Mover, type OldStorage } from '../storage/migrations/local-storage';
import { storageTrouble, store } from './entries';
import { listen } from './listen';
import { isOnlyTab } from './offline';
import { askToPersist } from './persistence';

const PREFIX = 'recess-arcade:';

const old: OldStorage = {
  keys() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return []; // It is blocked, so no earlier release has stored anything either.
    }
  },
  get: (key) => localStorage.getItem(PREFIX + key) ?? undefined,
  remove: (key) => localStorage.removeItem(PREFIX + key),
};

/** Takes over what earlier releases keep in `localStorage`: now, and whenever a tab of one writes there. */
export async function moveOldEntries(
  formatFor: (key: string) => Promise<Format<unknown> | undefined>,
): Promise<void> {
  const onSetAside = () => (storageTrouble.value ??= 'foundSetAside');
  const mover = new Mover({ store, old, formatFor, now: Date.now, onSetAside });
  const catchUp = () => {
    if (!document.hidden) void mover.copy();
  };
  listen(window, 'storage', catchUp);
  listen(document, 'visibilitychange', catchUp);
  if (old.keys().length === 0) return;
  await mover.copy();
  askToPersist();
  // An older tab reads a game's entries only when it opens that game, so they stay while one may be open.
  void isOnlyTab().then((isAlone) => (isAlone ? mover.dropCopies() : undefined));
}
