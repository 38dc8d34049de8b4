// Earlier releases kept one maze for each of Draw, Solve and Make, which now share one.
import type { Entries } from '../entries';
import { settingAside } from '../set-aside';
import type { Store } from '../store';

export const WORKSHOP_KEY = 'maze:workshop';

/** The drawing comes first, because it is the player's own work. */
const EARLIER_KEYS = ['maze:draw', 'maze:solve', 'maze:make'];

/**
 * Empties the earlier keys. The first of their mazes becomes the workshop's, if that has none. The others are set
 * aside from it, so the player can restore each under Storage. Resolves to whether anything was set aside.
 *
 * Call this whenever Maze's entries have been loaded, because an old backup can bring the keys back.
 */
export async function moveEarlierMazes(store: Store, now: number): Promise<boolean> {
  if (EARLIER_KEYS.every((key) => store.get(key) === undefined)) return false;
  let aside: Entries = {};
  const isMoved = await store.update([WORKSHOP_KEY, ...EARLIER_KEYS], (found) => {
    const earlier = new Set(EARLIER_KEYS.flatMap((key) => found[key] ?? []));
    const current = found[WORKSHOP_KEY] ?? [...earlier].at(0);
    const others = [...earlier].filter((text) => text !== current);
    aside = settingAside(WORKSHOP_KEY, others, found, now);
    const emptied = Object.fromEntries(EARLIER_KEYS.map((key) => [key, undefined]));
    return { ...emptied, ...aside, [WORKSHOP_KEY]: current };
  });
  return isMoved && Object.keys(aside).length > 0;
}
