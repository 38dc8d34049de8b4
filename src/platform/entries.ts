import { signal } from '@preact/signals';
import { memoryDisk } from '../storage/memory-disk';
import { Store, type FormatFinder } from '../storage/store';
import { Changes } from '../session/changes';
import { storedSignalsOn } from '../storage/stored-signal';
import { freshSeed } from './device';
import { disk } from './disk';
import { isEmbedded } from './embed';
import { listen, onHidden } from './listen';

/** How often the disk is asked again for what it refused, in milliseconds. */
const RETRY_EVERY = 2000;

/** The latest thing that went wrong with storage. The games run on regardless. */
export const storageTrouble = signal<
  'cannotKeep' | 'setAside' | 'foundSetAside' | 'outdated' | undefined
>();

/** Follows every write, of this tab or another. */
export const writes = new Changes();

function channelToOtherTabs(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('recess-arcade');
  } catch {
    // Firefox throws where cookies are blocked. Nothing is stored then, so tabs have nothing to tell.
    return undefined;
  }
}

const otherTabs = isEmbedded ? undefined : channelToOtherTabs();

/** An embedded page plays in memory, so it never meets the visitor's own games, nor a storage that is blocked. */
export const store = new Store(isEmbedded ? memoryDisk() : disk, {
  // The id begins with the time, so that the changes that closed tabs left in the log sort by age.
  id: `${Date.now()}-${freshSeed()}`,
  date: () => Date.now(),
  onKept(keys) {
    otherTabs?.postMessage(keys);
    writes.notify();
  },
  onRefused: () => (storageTrouble.value = 'cannotKeep'),
  onRecovered() {
    if (storageTrouble.peek() === 'cannotKeep') storageTrouble.value = undefined;
    writes.notify();
  },
  onSetAside: () => (storageTrouble.value = 'foundSetAside'),
});

export const stored = storedSignalsOn({
  store,
  date: () => Date.now(),
  onTrouble: (trouble) => (storageTrouble.value = trouble),
});

/**
 * Keeps the store up to date with other tabs, and retries failed reads and writes. Resolves once the changes that
 * closed tabs left have been applied.
 */
export function keepStoreInSync(formatFor: FormatFinder): Promise<void> {
  onHidden(() => void store.retry());
  setInterval(() => {
    if (store.isBehind) void store.retry().then(() => store.recover(formatFor));
  }, RETRY_EVERY);
  const refresh = (keys?: string[]) => void store.refresh(keys).then(() => writes.notify());
  if (otherTabs) listen(otherTabs, 'message', ({ data }: MessageEvent<string[]>) => refresh(data));
  // A page that the Back button restores from the browser's cache has missed every change since it was left.
  listen(window, 'pageshow', ({ persisted }) => {
    if (persisted) refresh();
  });
  // This tab often comes into view because another one was closed.
  listen(document, 'visibilitychange', () => {
    if (!document.hidden) void store.recover(formatFor);
  });
  return store.recover(formatFor);
}
