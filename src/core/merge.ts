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
