// Small drawings as plain data, so that a canvas and an SVG can show the same one.
import type { Brush } from '../brush';

/** One shape of a drawing. `path` is an SVG path in a square of 100 units. */
export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

/** Shapes from back to front. */
export type Drawing = readonly Shape[];

export const INK = '#1e2b52';
export const WHITE = '#fffdf6';

/** A filled shape with an outline in ink. */
export const solid = (path: string, fill: string, width = 3): Shape => ({
  path,
  fill,
  stroke: INK,
  width,
});
export const flat = (path: string, fill: string): Shape => ({ path, fill });
export const line = (path: string, stroke = INK, width = 3): Shape => ({ path, stroke, width });

/** Overlapping shapes with one outline around them all. */
export const cluster = (path: string, fill: string): Shape[] => [
  line(path, INK, 6),
  flat(path, fill),
];

/** A thick line with an outline. */
export const rod = (path: string, colour: string, width: number): Shape[] => [
  line(path, INK, width + 5),
  line(path, colour, width),
];

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

export const rect = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Discs of one radius. `points` is x, y, x, y and so on. */
export const dots = (radius: number, ...points: number[]) =>
  points.map((x, index) => (index % 2 ? '' : oval(x, points[index + 1], radius))).join('');

/** Discs in a ring around a point, like the petals of a flower. */
export const petals = (x: number, y: number, count: number, reach: number, radius: number) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return oval(x + reach * Math.sin(angle), y - reach * Math.cos(angle), radius);
  }).join('');

/** A shape whose outline takes the ink of the theme. Without a fill it is a line, and with a width of 0 it has no outline. */
export type Part = readonly [path: string, fill?: string, width?: number];

/** A drawing that has not been given its ink yet. */
export type Parts = readonly Part[];

export const inked = (parts: Parts, ink: string, usualWidth: number): Drawing =>
  parts.map(([path, fill, width = usualWidth]) => ({
    path,
    fill,
    width,
    stroke: width > 0 ? ink : undefined,
  }));

export function paintDrawing(brush: Brush, drawing: Drawing): void {
  brush.lineCap = brush.lineJoin = 'round';
  for (const { path, fill, stroke, width } of drawing) {
    const shape = new Path2D(path);
    if (fill) Object.assign(brush, { fillStyle: fill }).fill(shape);
    if (stroke) Object.assign(brush, { strokeStyle: stroke, lineWidth: width }).stroke(shape);
  }
}

/** Returns a number from 0 to 1 that looks random, and is always the same for the same whole numbers. */
export function scatter(x: number, y: number, salt = 0): number {
  let bits =
    Math.imul(x + 71, 0x9e3779b1) ^ Math.imul(y + 37, 0x85ebca6b) ^ Math.imul(salt + 1, 0x27d4eb2f);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
