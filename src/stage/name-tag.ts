import { clamp, type Box, type Point } from '../core/geometry';
import { palette } from '../platform/theme';
import type { Layer } from './layer';

/** Draws a player's name on a slip of paper, which stays inside the area. `size` is that of the letters. */
export function drawNameTag(layer: Layer, area: Box, name: string, at: Point, size: number): void {
  const { card, ink } = palette.value;
  const widest = 7.7 * size;
  const height = 1.55 * size;
  const text = layer.text(name, at, size, ink, widest);
  const width = text.displayWidth + 6;
  const x = clamp(at.x, width / 2, area.width - width / 2);
  text.x += x - at.x;
  layer.box({ x: x - width / 2, y: at.y - height / 2, width, height }, 0, {
    fill: card,
    alpha: 0.85,
  });
}
