import type { Phrase } from '../../../core/language/phrase';
import type { Table } from '../../../core/text/csv';

export interface Series {
  label: Phrase;
  look: 'solid' | 'dashed' | 'dotted' | 'bars';
  /** There is one value for each x. A value that could not be measured is NaN. */
  values: number[];
}

/** A plot, with the same numbers as a file to download. The labels of the axes name their units. */
export interface Chart {
  title: Phrase;
  x: { label: Phrase; values: number[] };
  y: Phrase;
  series: Series[];
  file: { name: string; table: () => Table };
}
