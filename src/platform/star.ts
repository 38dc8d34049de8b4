import { range } from '../core/geometry';
import { paintLine, type Brush, type Look } from './brush';

/** A star in the middle of a sheet's frame. */
export function paintStar(
  brush: Brush,
  points: number,
  radii: [tips: number, notches: number],
  look: Look,
): void {
  const corners = range(2 * points + 1).flatMap((corner) => {
    const angle = (Math.PI * corner) / points;
    const radius = radii[corner % 2];
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  });
  paintLine(brush, corners, look);
}
