import { withOwnNames } from '../../../../storage/merge';
import type { NamedTable } from '../formats';
import { fingerprintOf } from '../table/layout';
import { LONGEST_NAME } from '../table/schemas';

/** Where the shelf has this very layout, under any name. -1 if nowhere. */
export function indexOfTwin(tables: NamedTable[], { layout }: Pick<NamedTable, 'layout'>): number {
  const fingerprint = fingerprintOf(layout);
  return tables.findIndex((other) => fingerprintOf(other.layout) === fingerprint);
}

/** The name without spaces at its ends, or `fallback` if that leaves nothing, numbered if one of `others` has it. */
export function ownName(others: NamedTable[], wanted: string, fallback: string): string {
  const name = wanted.trim().slice(0, LONGEST_NAME) || fallback;
  return withOwnNames<{ name: string }>(others, [{ name }], LONGEST_NAME)[others.length].name;
}
