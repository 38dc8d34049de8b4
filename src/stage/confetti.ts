import { palette } from '../platform/theme';
import type { Particles } from './particles';
import { spaceOf } from './space';
import { fieldSize } from './surface';

/** The whole field, from 0 to 1 each way. Its height is the unit of length. */
export const WHOLE_FIELD = spaceOf(
  ({ x, y }) => ({ x: x * fieldSize.peek().width, y: y * fieldSize.peek().height }),
  () => fieldSize.peek().height,
);

/** Scraps of coloured paper, thrown up from the bottom of the field. */
export function throwConfetti(particles: Particles): void {
  const { width, height } = fieldSize.peek();
  for (const x of [0.3, 0.5, 0.7])
    particles.burst(
      { x, y: 1.05 },
      {
        shape: 'scrap',
        colours: palette.peek().crayons,
        count: 24,
        size: 0.028,
        speed: 2.1,
        slowest: 0.65,
        gravity: 2.3,
        fan: 6 + (5 * width) / height,
        life: 2200,
      },
    );
}
