import { isSame, rebaseList, withOwnNames } from '../../../../storage/merge';
import { LONGEST_NAME } from '../table/schemas';

/** Applies one tab's edits, renames and deletions to the tables that another tab has stored. */
export function rebaseShelf<Shelf extends { tables: { name: string }[]; current: number }>(
  base: Shelf,
  mine: Shelf,
  stored: Shelf,
): Shelf {
  const tables = rebaseList(base.tables, mine.tables, stored.tables);
  // Two tabs may each have deleted the table that the other one kept.
  if (tables.length === 0) return mine;
  // The table on show stays on show, also if another tab has moved or edited it.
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
