import { tryDecode, type Format } from './format';
import { Refusal } from './refusal';
import type { Entries } from './store';

export type Read = <T>(format: Format<T>, key?: string) => T | undefined;

/** Each record of a game that its card in the menu may show, as that text: one for each mode or size. */
export type MenuRecords = (read: Read) => Partial<Record<string, string>>;

export const readerOf =
  (entries: Entries): Read =>
  (format, key = format.name) => {
    const value = tryDecode(format, entries[key] ?? '');
    return value instanceof Refusal ? undefined : value;
  };

/** The record that a card showed on one of the `sources`, as it stands in their `merged` entries. */
export function recordToShow(
  records: MenuRecords,
  shown: string | undefined,
  sources: Entries[],
  merged: Entries,
): string | undefined {
  const [kind = ''] =
    sources
      .flatMap((entries) => Object.entries(records(readerOf(entries))))
      .find(([, text]) => shown !== undefined && text === shown) ?? [];
  const now = records(readerOf(merged));
  return now[kind] ?? Object.values(now).find(Boolean) ?? shown;
}
