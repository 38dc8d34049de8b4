import type { Point } from '../core/geometry';

/** Where a board's units lie now. Effects ask on every frame, since a result card moves and shrinks the board. */
export interface Space {
  toScreen(at: Point): Point;
  /** CSS pixels a unit. */
  readonly scale: number;
}

export const SCREEN: Space = { toScreen: (at) => at, scale: 1 };

export const spaceOf = (toScreen: Space['toScreen'], scale: () => number): Space => ({
  toScreen,
  get scale() {
    return scale();
  },
});
