import type { Palette } from '../../../platform/theme';
import type { Kind } from '../rules/gas/gas';

/** The colour of a ball in Collisions. Each ball also shows its letter. */
export const colourOfBall = (index: number, { crayons }: Palette) =>
  crayons[[0, 4, 3, 1, 5][index]];

export const colourOfKind = (kind: Kind, { crayons }: Palette) => crayons[kind === 'light' ? 4 : 0];
