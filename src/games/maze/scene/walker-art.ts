import type { Point } from '../../../core/geometry';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';

const INK = '#1e2b52';
const LINE = { stroke: INK, width: 5 };

/** Frames 0 to 8 look straight ahead or in one of eight directions. These are the other frames. */
export const FACE = { wincing: 9, glad: 10, count: 11 };

/** The body's share of the picture's side. */
export const BODY = 0.8;

export const faceLooking = ({ x, y }: Point) => 4 + Math.sign(x) + 3 * Math.sign(y);

/** Paints the walker in a square of 100 units. */
export function paintWalker(brush: Brush, face: number, [shoes, fill]: string[]): void {
  const look = face < FACE.wincing ? { x: (face % 3) - 1, y: Math.floor(face / 3) - 1 } : undefined;
  for (const x of [24, 54])
    paintBox(brush, { x, y: 84, width: 22, height: 13 }, 7, { fill: shoes, ...LINE, width: 3 });
  paintLine(brush, [43, 3, 50, 12, 57, 3], LINE);
  paintDisc(brush, { x: 50, y: 50 }, 50 * BODY, { fill, ...LINE });
  const x = 50 + 6 * (look?.x ?? 0);
  const y = 43 + 5 * (look?.y ?? 0);
  for (const side of [-1, 1]) {
    const eye = x + 14 * side;
    if (look) {
      paintDisc(brush, { x: eye, y }, 12, { fill: '#ffffff' });
      paintDisc(brush, { x: eye + 4 * look.x, y: y + 4 * look.y }, 6, { fill: INK });
    } else if (face === FACE.glad)
      paintLine(brush, [eye - 8, y + 4, eye, y - 5, eye + 8, y + 4], LINE);
    else paintLine(brush, [eye + 7 * side, y - 7, eye - 6 * side, y, eye + 7 * side, y + 7], LINE);
  }
  if (face === FACE.glad)
    paintBox(brush, { x: 37, y: 58, width: 26, height: 17 }, [2, 2, 13, 13], { fill: INK });
  else if (look) paintLine(brush, [x - 7, y + 21, x, y + 24, x + 7, y + 21], { ...LINE, width: 4 });
  else paintDisc(brush, { x, y: y + 24 }, 6, { fill: INK });
}
