import type { Host } from '../../session/host';

/** The clock of a room's client that has no page. */
export const nodeClock: Pick<Host, 'now' | 'after'> = {
  now: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};
