// How a chart's series are drawn, on its canvas and in its legend. They differ in shape as well as in colour.
import type { Palette } from '../../../platform/theme';

/** The lengths of a line's dashes and gaps, as multiples of its thickness. */
export const DASHES = {
  solid: [],
  dashed: [4, 3],
  dotted: [0.5, 2],
  dashDot: [4, 2, 0.5, 2],
  shortDashed: [1.5, 2],
  longDashed: [8, 3],
};

/** The outlines of points, as SVG paths of about radius 1 around the origin. */
export const MARKERS = {
  circle: 'M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z',
  square: 'M-.9-.9H.9V.9H-.9Z',
  triangle: 'M0-1.25 1.2.9H-1.2Z',
  diamond: 'M0-1.25 1.1 0 0 1.25-1.1 0Z',
  cross: 'M-.4-1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4Z',
};

export type Line = keyof typeof DASHES;
export type Marker = keyof typeof MARKERS;

export const isMarker = (look: string): look is Marker => look in MARKERS;

/** The colour of a chart's first, second or third series, unless it has one of its own. */
export const usualColour = (index: number, { accent, bad, ink }: Palette) =>
  [accent, bad, ink][index];
