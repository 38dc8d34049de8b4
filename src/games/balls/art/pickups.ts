import { paintDisc, type Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import type { PickupName } from '../rules/levels/pickups';
import { paintPath } from './balls';

const PAINTERS: Record<PickupName, (brush: Brush, crayons: string[]) => void> = {
  gem(brush, crayons) {
    paintPath(brush, 'M34 26h32l14 18-30 35-30-35z', crayons[4], 4);
    paintPath(brush, 'M20 44h60M34 26l6 18 10 35 10-35 6-18', undefined, 2.5);
  },
  heart: (brush, crayons) =>
    paintPath(brush, 'M50 78C6 48 30 14 50 37 70 14 94 48 50 78z', crayons[0], 4),
  snail(brush, crayons) {
    paintPath(brush, 'M17 72h50q14 0 14-22-7-8-12 0v12H30z', crayons[3], 4);
    paintPath(brush, 'M43 26a20 20 0 1 0 .1 0z', crayons[1], 4);
    paintPath(brush, 'M43 47q7-4 2-9-12-4-14 8 2 13 18 10M73 46l-3-11m8 11 4-11', undefined, 3);
  },
  bolt: (brush, crayons) => paintPath(brush, 'M58 15 27 55h19l-6 30 34-43H54z', crayons[2], 4),
};

/** Paints in a box of 100 by 100. */
export function paintPickup(brush: Brush, name: PickupName, { crayons, faint }: Palette): void {
  paintDisc(brush, { x: 50, y: 50 }, 46, { fill: '#fffdf6', alpha: 0.85 });
  brush.setLineDash([7, 9]);
  paintDisc(brush, { x: 50, y: 50 }, 46, { stroke: faint, width: 3 });
  brush.setLineDash([]);
  PAINTERS[name](brush, crayons);
}
