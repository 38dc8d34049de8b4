// An entry that cannot be read, or that loses a conflict, is never deleted. It is set aside: moved to a key that ends
// with the time.
import { keysBeginning, type Entries } from './entries';

const MARK = ':set-aside';

export const isSetAside = (key: string) => key.includes(MARK);

/** The key that an entry had before it was set aside. */
export const homeOf = (key: string) => key.split(MARK)[0];

export const setAsideRange = (home: string) => keysBeginning(home + MARK);

export const setAsideAt = (key: string) => Number(/:set-aside:(\d{1,15})$/.exec(key)?.[1] ?? 0);

/** The keys of an entry's set-aside copies, the latest first. */
export const setAsideFrom = (home: string, entries: Entries) =>
  Object.keys(entries)
    .filter((key) => entries[key] !== undefined && isSetAside(key) && homeOf(key) === home)
    .sort((a, b) => setAsideAt(b) - setAsideAt(a));

/** Returns the changes that set these texts aside. A text that is set aside already is not kept twice. */
export function settingAside(key: string, texts: string[], entries: Entries, now: number): Entries {
  const home = homeOf(key);
  const known = setAsideFrom(home, entries).map((each) => entries[each]);
  const changes: Entries = {};
  let time = setAsideAt(key) || now;
  for (const text of texts.filter((each) => !known.includes(each))) {
    while (entries[`${home}${MARK}:${time}`] !== undefined) time++;
    changes[`${home}${MARK}:${time++}`] = text;
  }
  return changes;
}
