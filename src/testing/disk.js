/** A `Disk` in memory, which answers later as a real one does. */
export function fakeDisk(entries = {}) {
  const disk = {
    entries,
    /** Characters. */
    room: Infinity,
    isBlocked: false,
    async read(first, last) {
      if (disk.isBlocked) throw new Error('Blocked');
      return Object.fromEntries(
        Object.entries(disk.entries).filter(([key]) => key >= first && key <= last),
      );
    },
    async write(changes) {
      const next = Object.entries({ ...disk.entries, ...changes }).filter(([, text]) => text);
      const size = next.reduce((sum, [, text]) => sum + text.length, 0);
      if (disk.isBlocked || size > disk.room) throw new Error('No room');
      disk.entries = Object.fromEntries(next);
    },
  };
  return disk;
}
