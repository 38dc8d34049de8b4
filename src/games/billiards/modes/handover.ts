import { defineHandover } from '../../../session/handover';
import type { NamedTable } from '../rules/editor/table-list';
import type { Layout } from '../rules/table/layout';

/** What each mode takes from the others. */
export interface BilliardsParcels {
  puzzles: NamedTable;
  editor: NamedTable;
  free: Layout;
  classic: Layout;
}

export const handOver = defineHandover<BilliardsParcels>();
