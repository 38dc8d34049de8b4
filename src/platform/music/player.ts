import { untracked } from '@preact/signals';
import { together, type Unbind } from '../../core/unbind';
import { follow } from '../../session/follow';
import type { Synthesiser } from '../synthesiser';
import { Performance, SCHEDULE_EVERY } from './performance';
import { SONGS } from './songs';

/** The bar at which each song came to rest. It goes on from there, so that short games do not all hear its first bars. */
const restedAt = new Map<string, number>();

/** Performs a song until it is unbound. One slow timer keeps the audio clock supplied with notes. */
export function play(
  synthesiser: Synthesiser,
  name: string,
  volume: () => number,
  tension: () => number,
): Unbind | undefined {
  const song = SONGS[name];
  if (!song) return undefined;
  const performance = new Performance(synthesiser, song, restedAt.get(name));
  const schedule = () => performance.schedule(untracked(tension));
  const timer = setInterval(schedule, 1000 * SCHEDULE_EVERY);
  schedule();
  return together(
    follow(volume, (setting) => performance.setVolume(setting)),
    () => {
      clearInterval(timer);
      restedAt.set(name, performance.bar);
      performance.stop();
    },
  );
}
