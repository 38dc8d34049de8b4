import type { Format } from './format';
import { Refusal } from './refusal';

export type Entries = Partial<Record<string, string>>;

export interface Merging {
  /** New entries, and records and collections joined with those here. */
  merged: Record<string, string>;
  /** Entries of which there can be only one, such as a game in progress, and that differ from those here. */
  rivals: Record<string, string>;
  /** What this version cannot read. */
  unread: Record<string, string>;
}

/** Sorts a backup's entries by what importing them would do. An entry's key begins with its format's name. */
export function mergeEntries(
  mine: Entries,
  theirs: Record<string, string>,
  formats: Format<unknown>[],
): Merging {
  const merging: Merging = { merged: {}, rivals: {}, unread: {} };
  for (const [key, text] of Object.entries(theirs)) {
    const format = key.includes(':set-aside')
      ? undefined
      : formats.find(({ name }) => name === key.split(':')[0]);
    const own = mine[key];
    if (own === text) continue;
    try {
      const value = format?.decode(text);
      if (!format) merging.unread[key] = text;
      else if (own === undefined) merging.merged[key] = text;
      else if (format.merge) {
        const joined = format.encode(format.merge(format.decode(own), value, key));
        if (joined !== own) merging.merged[key] = joined;
      } else merging.rivals[key] = text;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      merging.unread[key] = text;
    }
  }
  return merging;
}
