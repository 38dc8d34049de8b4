import type { Brush } from './brush';
import type { Palette } from './theme';

export const PREVIEW = { width: 160, height: 120 };

/** Paints one moment of the animation on a game's card in the menu, in a box of `PREVIEW` units. */
export type Preview = (brush: Brush, seconds: number, palette: Palette) => void;
