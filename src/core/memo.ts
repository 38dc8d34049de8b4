/** Remembers the answer for the latest key. */
export function memo<T>(make: (key: string) => T): (key: string) => T {
  let latest: { key: string; value: T } | undefined;
  return (key) => (latest?.key === key ? latest : (latest = { key, value: make(key) })).value;
}
