import type { World } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import { binMiddle, binsOf, heapHeight, LAST_ROW } from '../rules/playground/galton';
import type { FieldLayout } from './field-layout';

/** Draws each bin's count, and the binomial curve at the height to which the expected balls would fill each bin. */
export function drawBinomial(
  layer: Layer,
  layout: FieldLayout,
  world: World,
  radius: number,
): void {
  const { ink, card } = palette.value;
  const bins = binsOf(world);
  const binWidth = (binMiddle(world, 1) - binMiddle(world, 0)) * layout.scale;
  const curve = bins.map(({ expected }, bin) =>
    layout.point({
      x: binMiddle(world, bin),
      y: Math.max(LAST_ROW, world.bounds.height - heapHeight(expected, radius)),
    }),
  );
  layer.line(curve, { stroke: card, width: 6, alpha: 0.8 });
  layer.line(curve, { stroke: ink, width: 2.5 });
  bins.forEach(({ balls }, bin) => {
    layer.disc(curve[bin], 3, { fill: ink, stroke: card });
    const at = layout.point({ x: binMiddle(world, bin), y: LAST_ROW + 30 });
    layer.text(String(balls), at, 0.7 * binWidth, ink, 0.9 * binWidth);
  });
}
