import type { Table } from '../../../core/text/csv';
import type { Phrase } from '../../../core/language/phrase';

export interface Series {
  label: Phrase;
  look: 'solid' | 'dashed' | 'dotted' | 'bars';
  /** One for each x. What could not be measured is not a number. */
  values: number[];
}

/** A plot, and the same numbers as a file. The axes' labels name their units. */
export interface Chart {
  title: Phrase;
  x: { label: Phrase; values: number[] };
  y: Phrase;
  series: Series[];
  file: { name: string; table: () => Table };
}
