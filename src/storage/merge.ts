/** Merges two tables key by key. `both` gives the value for a key that is in both tables. */
export function byKey<T>(both: (mine: T, theirs: T) => T) {
  return (mine: Partial<Record<string, T>>, theirs: Partial<Record<string, T>>) => {
    const merged = { ...theirs, ...mine };
    for (const [key, other] of Object.entries(theirs)) {
      const own = mine[key];
      if (own !== undefined && other !== undefined) merged[key] = both(own, other);
    }
    return merged;
  };
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function without<T>(list: readonly T[], unwanted: readonly T[]): T[] {
  const known = new Set(unwanted.map((item) => JSON.stringify(item)));
  return list.filter((item) => !known.has(JSON.stringify(item)));
}

/** Returns my items, followed by those of theirs that I lack. Importing a backup twice therefore adds nothing. */
export const union = <T>(mine: readonly T[], theirs: readonly T[]): T[] => [
  ...mine,
  ...without(theirs, mine),
];

type Table<T> = Partial<Record<string, T>>;

/**
 * Applies the changes from `base` to `mine` to a stored table, key by key. `both` decides where each side has
 * changed a key. If one side has changed what the other has deleted, the changed value stays.
 */
export function rebaseByKey<T>(both: (base: T | undefined, mine: T, stored: T, key: string) => T) {
  return (base: Table<T>, mine: Table<T>, stored: Table<T>): Table<T> => {
    function valueAt(key: string): T | undefined {
      const own = mine[key];
      const other = stored[key];
      if (isSame(own, base[key])) return other;
      if (isSame(other, base[key])) return own;
      if (own === undefined || other === undefined) return own ?? other;
      return both(base[key], own, other, key);
    }
    const values = Object.keys({ ...stored, ...mine }).map((key) => [key, valueAt(key)] as const);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  };
}

/** Rebases a table of counts, so that the games that two tabs have counted add up. */
export const rebaseCounts = <Counts extends Record<keyof Counts, number>>(
  base: Table<Counts>,
  mine: Table<Counts>,
  stored: Table<Counts>,
) =>
  rebaseByKey<Counts>((before, own, other) => {
    const names = Object.keys(own) as (keyof Counts)[];
    const sums = names.map((name) => [name, other[name] + own[name] - (before?.[name] ?? 0)]);
    return Object.fromEntries(sums) as Counts;
  })(base, mine, stored);

/** The stored list without the items that I removed, and with those that I added, each after its neighbour. */
export function rebaseList<T>(base: readonly T[], mine: readonly T[], stored: readonly T[]): T[] {
  const list = without(stored, without(base, mine));
  const texts = list.map((item) => JSON.stringify(item));
  const added = new Set(without(mine, base));
  let place = 0;
  for (const item of mine) {
    const text = JSON.stringify(item);
    const index = texts.indexOf(text);
    if (index >= 0) place = index + 1;
    else if (added.has(item)) {
      list.splice(place, 0, item);
      texts.splice(place++, 0, text);
    }
  }
  return list;
}

export const holdsAll = <T>(list: readonly T[], items: readonly T[]) =>
  union(list, items).length === list.length;

/** `name`, or else the first of `name (2)`, `name (3)` and so on that is free. */
function freeName(name: string, isTaken: (name: string) => boolean, longest: number): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${stemOf(name, longest)} (${number})`;
  return free;
}

/** Returns the part of a name that it shares with its numbered forms, such as `name (2)`. */
const stemOf = (name: string, longest: number) =>
  name.replace(/ \(\d+\)$/, '').slice(0, longest - ' (999)'.length);

export const sameName = (a: string, b: string) =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

/** Adds the items one by one, and numbers any whose name is taken. */
export function withOwnNames<T extends { name: string }>(
  list: readonly T[],
  items: readonly T[],
  longest: number,
): T[] {
  const all = [...list];
  const isTaken = (name: string) => all.some((other) => sameName(other.name, name));
  for (const item of items) all.push({ ...item, name: freeName(item.name, isTaken, longest) });
  return all;
}

/** Like `union`, but an item whose name is taken gets a number. A second import still recognises that item. */
export function unionOfNamed<T extends { name: string }>(
  mine: readonly T[],
  theirs: readonly T[],
  longest: number,
): T[] {
  const identityOf = (item: T) => JSON.stringify({ ...item, name: stemOf(item.name, longest) });
  const known = new Set(mine.map(identityOf));
  return withOwnNames(
    mine,
    theirs.filter((item) => !known.has(identityOf(item))),
    longest,
  );
}
