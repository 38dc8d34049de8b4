import { isInRange, type Disk, type Entries, type KeyRange } from './entries';

/** A disk that is forgotten with the page, for games that must leave the player's own as they are. */
export function memoryDisk(): Disk {
  const entries: Entries = {};
  const find = (ranges: KeyRange[]) =>
    Object.fromEntries(
      Object.entries(entries).filter(
        ([key, text]) => text !== undefined && ranges.some((range) => isInRange(key, range)),
      ),
    );
  const write = (changes: Entries) => Promise.resolve(void Object.assign(entries, changes));
  return {
    read: (range) => Promise.resolve(find([range])),
    write,
    update: (ranges, plan) => write(plan(find(ranges))),
  };
}
