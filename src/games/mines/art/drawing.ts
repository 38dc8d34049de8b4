import type { Brush } from '../../../platform/brush';

/** A part of a drawing is an SVG path. It is filled and outlined, or only a line if it has no colour. */
type Part = readonly [path: string, fill?: string, lineWidth?: number];

/** The parts of a drawing from back to front, in a square of 100 units. */
export type Drawing = readonly Part[];

export function paintDrawing(
  brush: Brush,
  drawing: Drawing,
  ink: string,
  usualWidth: number,
): void {
  Object.assign(brush, { strokeStyle: ink, lineCap: 'round', lineJoin: 'round' });
  for (const [outline, fill, lineWidth = usualWidth] of drawing) {
    const path = new Path2D(outline);
    if (fill) {
      brush.fillStyle = fill;
      brush.fill(path);
    }
    brush.lineWidth = lineWidth;
    if (lineWidth > 0) brush.stroke(path);
  }
}

/** The path of an ellipse, which is a circle unless it is given a second radius. */
export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** The paths of `count` petals around a point. */
export const petals = (x: number, y: number, count: number, reach: number, radius: number) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return oval(x + reach * Math.sin(angle), y - reach * Math.cos(angle), radius);
  }).join('');
