import type { Brush } from './brush';
import type { Palette } from './theme';

export const PREVIEW = { width: 160, height: 120 };

/** Paints a moment of a game's living picture in a box of `PREVIEW` units. */
export type Preview = (brush: Brush, seconds: number, palette: Palette) => void;
