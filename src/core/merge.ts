/** Merges two tables key by key. `both` decides where each has the key. */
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

/** Mine, then those of theirs that I do not have, so that importing twice adds nothing. */
export function union<T>(mine: readonly T[], theirs: readonly T[]): T[] {
  const known = new Set(mine.map((item) => JSON.stringify(item)));
  return [...mine, ...theirs.filter((item) => !known.has(JSON.stringify(item)))];
}

export const holdsAll = <T>(list: readonly T[], items: readonly T[]) =>
  union(list, items).length === list.length;

/** `name`, or else the first of `name (2)`, `name (3)` and so on that is free. */
function freeName(name: string, isTaken: (name: string) => boolean, longest: number): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${stemOf(name, longest)} (${number})`;
  return free;
}

/** What a name has in common with its numbered forms. */
const stemOf = (name: string, longest: number) =>
  name.replace(/ \(\d+\)$/, '').slice(0, longest - ' (999)'.length);

export const sameName = (a: string, b: string) =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

/** Adds the items one by one, each under a name that no other has. */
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

/** As `union`, but what would come in under a name that is taken gets a number, and is still known again. */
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
