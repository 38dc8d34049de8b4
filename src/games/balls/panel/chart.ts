import type { Phrase } from '../../../core/language/phrase';
import type { Table } from '../../../core/text/csv';
import type { Palette } from '../../../platform/theme';
import { usualColour, type Line, type Marker } from './chart-looks';

export interface Series {
  /** A series without a label is left out of the legend. */
  label?: Phrase;
  look: Line | Marker | 'bars';
  /** A chart's first three series have a colour without this. */
  colour?: (colours: Palette) => string;
  /** There is one value for each x. A value that could not be measured is NaN. */
  values: number[];
}

/** A plot, with the same numbers as a file to download. The labels of the axes name their units. */
export interface Chart {
  title: Phrase;
  /** The values are in rising order. Without a range, the axis follows them. */
  x: { label: Phrase; values: number[]; range?: [min: number, max: number] };
  y: Phrase;
  series: Series[];
  file: { name: string; table: () => Table };
}

export const colourOf = ({ colour }: Series, index: number, colours: Palette) =>
  colour?.(colours) ?? usualColour(index, colours);

/** Changes when a chart's labels or its set of series change, and not when only its numbers do. */
export const outlineOf = ({ x, y, series }: Chart) =>
  JSON.stringify([x.label, x.range, y, series.map(({ label, look }) => [label, look])]);
