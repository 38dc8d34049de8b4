import type { Box, Point } from '../core/geometry';
import { FONT } from './theme';

export type Brush = CanvasRenderingContext2D;

/** Each frame of a sprite sheet is painted in a square of this many units. */
export const SHEET_UNITS = 100;

export interface Look {
  fill?: string;
  stroke?: string;
  width?: number;
  alpha?: number;
}

function finish(brush: Brush, { fill, stroke, width = 2, alpha = 1 }: Look): void {
  brush.save();
  brush.globalAlpha *= alpha;
  if (fill) {
    brush.fillStyle = fill;
    brush.fill();
  }
  if (stroke) {
    Object.assign(brush, {
      strokeStyle: stroke,
      lineWidth: width,
      lineCap: 'round',
      lineJoin: 'round',
    });
    brush.stroke();
  }
  brush.restore();
}

export function paintBox(brush: Brush, box: Box, radius: number | number[], look: Look): void {
  brush.beginPath();
  brush.roundRect(box.x, box.y, box.width, box.height, radius);
  finish(brush, look);
}

export function paintDisc(brush: Brush, at: Point, radius: number, look: Look): void {
  brush.beginPath();
  brush.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  finish(brush, look);
}

/** `points` is x, y, x, y and so on. */
export function paintLine(brush: Brush, points: readonly number[], look: Look): void {
  brush.beginPath();
  for (let index = 0; index < points.length; index += 2)
    brush.lineTo(points[index], points[index + 1]);
  finish(brush, look);
}

export const fontOf = (size: number) => `700 ${size}px ${FONT}`;

export function paintText(
  brush: Brush,
  text: string,
  at: Point,
  size: number,
  colour: string,
): void {
  Object.assign(brush, { font: fontOf(size), fillStyle: colour, textAlign: 'center' });
  // Centred on the capitals' height: the "middle" baseline differs between browsers.
  brush.fillText(text, at.x, at.y + size * 0.35);
}

export const square = (x: number, y: number, side: number): Box => ({
  x,
  y,
  width: side,
  height: side,
});

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** `colours` swaps some of the drawing's colours. */
export function svgUrl(source: string, colours: Record<string, string> = {}): string {
  const coloured = source.replace(/#[0-9a-f]{6}/g, (colour) => colours[colour] ?? colour);
  return `data:image/svg+xml,${encodeURIComponent(coloured)}`;
}

/** Loads an SVG as an image that stays sharp at any size. */
export const loadSvg = (source: string, colours?: Record<string, string>) =>
  loadImage(svgUrl(source, colours));
