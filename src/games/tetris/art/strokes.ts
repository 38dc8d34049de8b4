// Drawings as lists of paths, in a box of 100 by 100.
import type { Brush } from '../../../platform/brush';

/** One part of a drawing. Without a `fill` it is only a line. */
export interface Stroke {
  path: string;
  fill?: string;
  hasNoOutline?: boolean;
}

export type Parts = [path: string, fill?: string][];

export const strokesOf = (parts: Parts): Stroke[] => parts.map(([path, fill]) => ({ path, fill }));

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export function paintStrokes(
  brush: Brush,
  strokes: Stroke[],
  ink: { colour: string; width: number },
): void {
  Object.assign(brush, { strokeStyle: ink.colour, lineWidth: ink.width });
  brush.lineJoin = brush.lineCap = 'round';
  for (const { path, fill, hasNoOutline } of strokes) {
    const shape = new Path2D(path);
    brush.fillStyle = fill ?? 'transparent';
    brush.fill(shape);
    if (!hasNoOutline) brush.stroke(shape);
  }
}
