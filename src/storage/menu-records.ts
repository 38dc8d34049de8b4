import { tryDecode, type Format } from './format';
import { Refusal } from '../core/refusal';
import type { Entries } from './entries';

export type Read = <T>(format: Format<T>, key?: string) => T | undefined;

/** Gives the text of each record that a game's card in the menu may show. There is one for each mode or size. */
export type MenuRecords = (read: Read) => Partial<Record<string, string>>;

export const readerOf =
  (entries: Entries): Read =>
  (format, key = format.name) => {
    const value = tryDecode(format, entries[key] ?? '');
    return value instanceof Refusal ? undefined : value;
  };

/** Returns the record with that id, or else the first record that the player has. */
export function recordToShow(
  records: MenuRecords,
  entries: Entries,
  id?: string,
): string | undefined {
  const all = records(readerOf(entries));
  const texts = Object.values(all);
  return all[id ?? ''] ?? texts.find((text) => text && text === id) ?? texts.find(Boolean);
}
