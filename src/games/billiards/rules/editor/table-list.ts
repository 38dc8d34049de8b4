// The list of the tables that a player has made or opened in the editor.
import { isSame, rebaseList, withOwnNames } from '../../../../storage/merge';
import { fingerprintOf, type Layout, type Scenery } from '../table/layout';
import { LONGEST_NAME } from '../table/schemas';

export interface NamedTable {
  name: string;
  layout: Layout;
  scenery?: Scenery;
}

export interface TableList {
  tables: NamedTable[];
  /** The index of the table that is being edited. */
  current: number;
  /** Whether items snap to the grid. */
  snaps: boolean;
}

/** The index of a table with exactly this layout, under any name. Returns -1 if there is none. */
export function indexOfSameLayout(tables: NamedTable[], layout: Layout): number {
  const fingerprint = fingerprintOf(layout);
  return tables.findIndex((other) => fingerprintOf(other.layout) === fingerprint);
}

/** Returns `wanted` trimmed, or `fallback` if it is blank. A name that one of `others` has gets a number. */
export function uniqueName(others: NamedTable[], wanted: string, fallback: string): string {
  const name = wanted.trim().slice(0, LONGEST_NAME) || fallback;
  return withOwnNames<{ name: string }>(others, [{ name }], LONGEST_NAME)[others.length].name;
}

/** Applies one tab's edits, renames and deletions to the list that another tab has stored. */
export function rebaseTableList(base: TableList, mine: TableList, stored: TableList): TableList {
  const tables = rebaseList(base.tables, mine.tables, stored.tables);
  // Each tab may have deleted the table that the other one kept.
  if (tables.length === 0) return mine;
  // Keep editing the same table, even if the other tab has moved or changed it.
  const shown = mine.tables[mine.current];
  const places = [
    tables.findIndex((each) => isSame(each, shown)),
    tables.findIndex((each) => each.name === shown.name),
  ];
  return {
    ...mine,
    tables: withOwnNames([], tables, LONGEST_NAME),
    current: places.find((place) => place >= 0) ?? 0,
  };
}
