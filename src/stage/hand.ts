import type { Point } from '../core/geometry';
import { remSize } from '../platform/device';
import { palette } from '../platform/theme';
import type { Layer } from './layer';

/** Draws a hand whose finger presses at `tip`, to demonstrate a gesture. */
export function drawHand(layer: Layer, tip: Point, alpha: number): void {
  const { ink, bad, card } = palette.value;
  const unit = remSize.value / 16;
  const boxAt = (x: number, y: number, width: number, height: number) => ({
    x: tip.x + x * unit,
    y: tip.y + y * unit,
    width: width * unit,
    height: height * unit,
  });
  layer.disc(tip, 20 * unit, { stroke: bad, width: 3 * unit, alpha });
  const skin = { fill: card, stroke: ink, width: 2.5 * unit, alpha };
  layer.box(boxAt(-13, 26, 46, 42), 16 * unit, skin);
  layer.box(boxAt(-8, -6, 17, 46), 8.5 * unit, skin);
  layer.box(boxAt(-9, 30, 22, 16), 0, { fill: card, alpha });
}
