import { blend } from '../../../core/colours';
import { paintBox, paintDisc, paintLine, square, type Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';

const DAY = {
  grass: '#9ed36f',
  shade: '#5f9c48',
  soil: '#f6e9c9',
  furrow: '#d6bf8e',
  lawn: '#e4f1c9',
  wood: '#c8935a',
};
const NIGHT = {
  grass: '#4c8557',
  shade: '#2a5238',
  soil: '#332d28',
  furrow: '#5b4f42',
  lawn: '#263f31',
  wood: '#8a6844',
};

export const meadowColours = ({ dark }: Palette) => (dark ? NIGHT : DAY);

/** Each pattern comes in a light and a dark green, which alternate like the squares of a chessboard. */
export const TURF_COUNT = 12;

/** Most cells are bare, so that the field stays calm. The pattern follows the place alone, and tells nothing of mines. */
export function turfAt(x: number, y: number): number {
  const pattern = Math.imul(x * 73 + y * 151 + x * y * 29 + 5, 0x9e3779b1) >>> 28;
  return 2 * (pattern < TURF_COUNT / 2 ? pattern : pattern % 2) + ((x + y) % 2);
}

/** Paints a sod of grass, or of another colour, in a square of 100 units. */
export function paintSod(brush: Brush, colours: Palette, top: string): void {
  const { shade } = meadowColours(colours);
  paintBox(brush, square(-2, -2, 104), 0, { fill: shade });
  paintBox(brush, { x: 2, y: 2, width: 96, height: 90 }, [13, 9, 14, 10], { fill: top });
}

export function paintTurf(brush: Brush, turf: number, colours: Palette): void {
  const { grass, shade } = meadowColours(colours);
  paintSod(brush, colours, turf % 2 === 0 ? grass : blend(grass, shade, 0.2));
  const blades = { stroke: shade, width: 3.5, alpha: 0.75 };
  const tuft = (x: number, y: number) =>
    paintLine(brush, [x - 10, y - 10, x - 4, y, x, y - 15, x + 4, y, x + 11, y - 11], blades);
  const pattern = Math.floor(turf / 2);
  if (pattern === 1 || pattern === 3) tuft(30, 74);
  if (pattern === 2 || pattern === 3) tuft(68, 36);
  if (pattern < 4) return;
  const [x, y] = pattern === 4 ? [70, 66] : [30, 30];
  const petal = { fill: blend(grass, '#ffffff', colours.dark ? 0.45 : 0.85) };
  for (let angle = 0.3; angle < 6; angle += (2 * Math.PI) / 5)
    paintDisc(brush, { x: x + 6.5 * Math.sin(angle), y: y + 6.5 * Math.cos(angle) }, 4.2, petal);
  paintDisc(brush, { x, y }, 3.4, { fill: '#f3cb43' });
}
