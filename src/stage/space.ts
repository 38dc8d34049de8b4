import type { Point } from '../core/geometry';

/**
 * Converts a board's units to the screen. Effects ask in every frame, because a result card moves and shrinks the
 * board.
 */
export interface Space {
  toScreen(at: Point): Point;
  /** The CSS pixels in one unit. */
  readonly scale: number;
}

export const SCREEN: Space = { toScreen: (at) => at, scale: 1 };

export const spaceOf = (toScreen: Space['toScreen'], scale: () => number): Space => ({
  toScreen,
  get scale() {
    return scale();
  },
});
