import type { Point } from '../../../core/geometry';
import type { Brush } from '../../../platform/brush';
import {
  dots,
  flat,
  INK,
  line,
  oval,
  paintDrawing,
  solid,
  type Drawing,
} from '../../../platform/scenery/drawing';

/** What makes one walker differ from another. The body is a disc of radius 33 around 50, 58. */
export interface Costume {
  fill: string;
  feet?: string;
  /** A path in place of the disc. A walker with a body of its own has no feet unless it names their colour. */
  body?: string;
  /** Ears, wings and tails. */
  behind?: Drawing;
  /** Hats and markings. */
  worn?: Drawing;
  /** What lies under the eyes, and turns with them. */
  face?: Drawing;
  /** A beak, which takes the place of the mouth. */
  beak?: Drawing;
}

/** Frames 0 to 8 look straight ahead or in one of eight directions. The others show a feeling. */
export const FACE = { ahead: 4, wincing: 9, glad: 10, count: 11 };

/** The body's share of the picture's side. */
export const BODY = 0.66;

export const faceLooking = ({ x, y }: Point) => FACE.ahead + Math.sign(x) + 3 * Math.sign(y);

function eyesOf(face: number, { x, y }: Point): Drawing {
  if (face === FACE.glad) return [line('M32 57l6-7 6 7M56 57l6-7 6 7', INK, 4)];
  if (face === FACE.wincing) return [line('M33 48l10 6-10 6M67 48l-10 6 10 6', INK, 4)];
  return [
    solid(dots(8.5, 38, 54, 62, 54), '#ffffff', 1.5),
    flat(dots(5, 38 + 3 * x, 54 + 3 * y, 62 + 3 * x, 54 + 3 * y), INK),
    flat(dots(1.6, 36.5 + 3 * x, 52 + 3 * y, 60.5 + 3 * x, 52 + 3 * y), '#ffffff'),
  ];
}

function mouthOf(face: number): Drawing {
  if (face === FACE.glad) return [solid('M41 71h18q-1 11-9 11t-9-11z', '#c8456b', 2.5)];
  return [face === FACE.wincing ? flat(oval(50, 76, 4.5), INK) : line('M44 73q6 6 12 0')];
}

/** Paints the walker in a square of 100 units. */
export function paintWalker(brush: Brush, face: number, costume: Costume): void {
  const { fill, body, feet = body ? undefined : fill, behind = [], worn = [] } = costume;
  const look =
    face < FACE.wincing ? { x: (face % 3) - 1, y: Math.floor(face / 3) - 1 } : { x: 0, y: 0 };
  paintDrawing(brush, [
    flat(oval(50, 93, 30, 6), '#10182030'),
    ...behind,
    ...(feet ? [solid(oval(36, 91, 10, 6) + oval(64, 91, 10, 6), feet)] : []),
    solid(body ?? oval(50, 58, 33), fill, 4),
    ...worn,
  ]);
  brush.save();
  brush.translate(4 * look.x, 3 * look.y);
  paintDrawing(brush, [
    ...(costume.face ?? []),
    ...eyesOf(face, look),
    ...(costume.beak ?? mouthOf(face)),
  ]);
  brush.restore();
}
