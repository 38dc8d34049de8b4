import { withCapacity } from './discs';

/**
 * A table of numbers with one array for each column. The busiest loops use these, since an index into a column needs no
 * arithmetic, and a loop does not pull the columns that it skips into the processor's cache.
 */
export type Columns<Name extends string> = Record<Name, Float64Array>;

export function reserveRows<Name extends string>(columns: Columns<Name>, count: number): void {
  for (const name in columns) columns[name] = withCapacity(columns[name], count);
}

export const newColumn = () => new Float64Array(16);
