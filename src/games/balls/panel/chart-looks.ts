import type { Palette } from '../../../platform/theme';

/** The colour of a chart's first, second or third series. */
export const strokeOf = (index: number, { accent, bad, ink }: Palette) => [accent, bad, ink][index];
