import * as v from 'valibot';
import { count, limit } from '../../../../core/limits';
import { defineFormat } from '../../../../storage/format';
import { unionOfNamed } from '../../../../storage/merge';
import { tableListUpgrades, tableUpgrades } from '../../../../storage/migrations/billiards';
import { requireWithinLimits } from '../table/limits';
import { layout, LONGEST_NAME, scenery, tableName } from '../table/schemas';
import { rebaseTableList, type NamedTable, type TableList } from './table-list';

const table = v.object({ name: tableName, layout, scenery: v.optional(scenery) });

/** One table, as a file or a link holds it. */
export const tableFormat = defineFormat<NamedTable>({
  name: 'billiards-table',
  upgrades: tableUpgrades,
  schema: v.pipe(
    table,
    limit(({ layout: items }) => requireWithinLimits(items)),
  ),
});

export const tableListFormat = defineFormat<TableList>({
  name: 'billiards-tables',
  upgrades: tableListUpgrades,
  merge: (mine, theirs) => ({
    ...mine,
    tables: unionOfNamed(mine.tables, theirs.tables, LONGEST_NAME),
  }),
  rebase: rebaseTableList,
  schema: v.pipe(
    v.object({ tables: v.array(table), current: count, snaps: v.boolean() }),
    v.check(({ tables, current }) => current < tables.length),
  ),
});
