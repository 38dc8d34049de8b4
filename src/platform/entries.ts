import { signal } from '@preact/signals';
import { Store } from '../core/store';
import { Changes } from '../session/changes';
import { storedSignalsOn } from '../session/stored-signal';
import { disk } from './disk';
import { listen, onHidden } from './listen';

/** The latest thing that went wrong with storage. The games run on regardless. */
export const storageTrouble = signal<
  'cannotKeep' | 'setAside' | 'foundSetAside' | 'outdated' | undefined
>();

/** Follows every write, of this tab or another. */
export const writes = new Changes();

const otherTabs = new BroadcastChannel('recess-arcade');

export const store = new Store(disk, {
  onKept(keys) {
    otherTabs.postMessage(keys);
    // Later, since a commit shows in the store only once this has returned.
    setTimeout(() => writes.notify());
  },
  onRefused: () => (storageTrouble.value = 'cannotKeep'),
  onRecovered() {
    if (storageTrouble.peek() === 'cannotKeep') storageTrouble.value = undefined;
  },
});

export const stored = storedSignalsOn({
  store,
  date: () => Date.now(),
  onTrouble: (trouble) => (storageTrouble.value = trouble),
});

/** Follows other tabs, and offers the disk what it refused once more before the page goes. */
export function keepInStep(): void {
  onHidden(() => void store.retry());
  const refresh = (keys?: string[]) => void store.refresh(keys).then(() => writes.notify());
  listen(otherTabs, 'message', ({ data }: MessageEvent<string[]>) => refresh(data));
  // A page that Back brings out of the browser's cache has heard of no change since it left.
  listen(window, 'pageshow', ({ persisted }) => {
    if (persisted) refresh();
  });
}
