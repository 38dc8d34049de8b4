// The mouse at a maze's entrance and the cheese at its exit, each drawn in a square of 100.
import type { Box, Point } from '../../../../core/geometry';
import { INK, pointText, type Stroke } from './drawing';

const PEN = 3.5;
/** The distance of a Bézier control point, as a share of the radius, that makes a curve a quarter circle. */
const HANDLE = 0.5523;

function ring(x: number, y: number, radius: number): string {
  const r = radius;
  const h = HANDLE * radius;
  const quarters = [
    [r, h, h, r, 0, r],
    [-h, r, -r, h, -r, 0],
    [-r, -h, -h, -r, 0, -r],
    [h, -r, r, -h, r, 0],
  ];
  const curves = quarters.map(
    (offsets) => `C${offsets.map((offset, index) => offset + (index % 2 ? y : x)).join(' ')}`,
  );
  return `M${x + r} ${y}${curves.join('')}Z`;
}

/**
 * A part of a figure that has a colour of its own, with the box of its visible area. The picture reader looks for
 * these.
 */
export interface Patch {
  fill: string;
  box: Box;
}

export const MOUSE_EARS: Patch = { fill: '#f8c4cc', box: { x: 13, y: 17, width: 74, height: 22 } };
export const CHEESE_SIDE: Patch = { fill: '#f8d45c', box: { x: 8, y: 40, width: 84, height: 48 } };

export const MOUSE: Stroke[] = [
  { path: ring(23, 27, 20) + ring(77, 27, 20), fill: '#e5e5ea' },
  { path: ring(24, 28, 11) + ring(76, 28, 11), fill: MOUSE_EARS.fill, width: 0 },
  {
    path: 'M50 92C40 90 20 72 20 54C20 36 34 28 50 28C66 28 80 36 80 54C80 72 60 90 50 92Z',
    fill: '#e5e5ea',
  },
  { path: ring(39, 56, 3) + ring(61, 56, 3) + ring(50, 88, 5), fill: INK },
  { path: 'M38 76L8 70M40 81L12 88M62 76L92 70M60 81L88 88', width: 2.2 },
];

export const CHEESE: Stroke[] = [
  { path: 'M6 48L62 14C76 16 90 26 94 38Z', fill: '#fdeaa8' },
  { path: 'M6 48L94 38L94 78L6 90L6 76C16 75 16 62 6 62Z', fill: CHEESE_SIDE.fill },
  { path: ring(36, 68, 8) + ring(62, 56, 5) + ring(78, 67, 6), fill: '#e0a82e', width: 2.2 },
];

/** Moves a figure to `middle`, and scales it to a square with this side. */
export function placed(figure: Stroke[], middle: Point, side: number): Stroke[] {
  const scale = side / 100;
  const moved = (_: string, x: string, y: string) =>
    pointText({ x: middle.x + (Number(x) - 50) * scale, y: middle.y + (Number(y) - 50) * scale });
  return figure.map(({ path, fill, width = PEN }) => ({
    path: path.replace(/([\d.]+) ([\d.]+)/g, moved),
    fill,
    ...(width > 0 && { colour: INK, width: width * scale }),
  }));
}
