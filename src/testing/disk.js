import { isInRange } from '../storage/entries';
import { Store } from '../storage/store';

/** A `Disk` in memory, which answers later as a real one does. */
export function fakeDisk(entries = {}) {
  function find(ranges) {
    if (disk.isBlocked) throw new Error('Blocked');
    return Object.fromEntries(
      Object.entries(disk.entries).filter(([key]) => ranges.some((range) => isInRange(key, range))),
    );
  }
  const disk = {
    entries,
    /** Characters. */
    room: Infinity,
    isBlocked: false,
    read: async (range) => find([range]),
    async write(changes) {
      const next = Object.entries({ ...disk.entries, ...changes }).filter(([, text]) => text);
      const size = next.reduce((sum, [, text]) => sum + text.length, 0);
      if (disk.isBlocked || size > disk.room) throw new Error('No room');
      disk.entries = Object.fromEntries(next);
    },
    update: async (ranges, plan) => disk.write(plan(find(ranges))),
  };
  return disk;
}

let tabs = 0;

/** The store of a new tab on this disk. */
export const storeOn = (disk, listeners) =>
  new Store(disk, {
    id: `tab${`${++tabs}`.padStart(6, '0')}`,
    date: () => 1,
    onKept() {},
    onRefused() {},
    onRecovered() {},
    onSetAside() {},
    ...listeners,
  });
