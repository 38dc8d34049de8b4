import type { Point } from '../core/geometry';
import { palette } from '../platform/theme';
import type { Layer } from './layer';

/** Draws a hand whose finger presses at `tip`, to demonstrate a gesture. */
export function drawHand(layer: Layer, tip: Point, alpha: number): void {
  const { ink, bad, card } = palette.value;
  layer.disc(tip, 20, { stroke: bad, width: 3, alpha });
  const skin = { fill: card, stroke: ink, width: 2.5, alpha };
  layer.box({ x: tip.x - 13, y: tip.y + 26, width: 46, height: 42 }, 16, skin);
  layer.box({ x: tip.x - 8, y: tip.y - 6, width: 17, height: 46 }, 8.5, skin);
  layer.box({ x: tip.x - 9, y: tip.y + 30, width: 22, height: 16 }, 0, { fill: card, alpha });
}
