// A maze on paper, as paths that SVG, a canvas and a PDF all draw alike.
import type { Box, Point } from '../../../../core/geometry';

/** `path` has only the absolute commands M, L, C and Z, each with all its numbers. */
export interface Stroke {
  path: string;
  colour?: string;
  width?: number;
  fill?: string;
}

/** A drawing's unit of length is about one cell. */
export interface Drawing {
  box: Box;
  strokes: Stroke[];
  /** The solution, which only an answer sheet shows. */
  solution?: Stroke;
}

export const INK = '#000000';

const rounded = (value: number) => Math.round(value * 100) / 100;

export const pointText = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`;

export const lineThrough = (points: Point[]) => `M${points.map(pointText).join('L')}`;

export const solutionThrough = (points: Point[], width: number): Stroke => ({
  path: lineThrough(points),
  colour: '#dc2626',
  width,
});

/** The smallest box that holds all these squares. */
export function boxAround(squares: (Point & { reach: number })[]): Box {
  const edge = (axis: 'x' | 'y', side: number) =>
    side *
    squares.reduce((most, square) => Math.max(most, side * square[axis] + square.reach), -Infinity);
  const x = edge('x', -1);
  const y = edge('y', -1);
  return { x, y, width: edge('x', 1) - x, height: edge('y', 1) - y };
}

export const strokesOf = ({ strokes, solution }: Drawing, isSolved: boolean) =>
  isSolved && solution ? [solution, ...strokes] : strokes;

/** Writes an SVG that is black on white, and sized for A4. */
export function svgOf(drawing: Drawing, isSolved = false): string {
  const { x, y, width, height } = drawing.box;
  const scale = Math.min(190 / width, 270 / height);
  const pathOf = ({ path, colour = 'none', width: thickness = 0, fill = 'none' }: Stroke) =>
    `<path d="${path}" stroke="${colour}" stroke-width="${rounded(thickness)}" fill="${fill}"/>`;
  const [left, top, wide, high] = [x, y, width, height].map(rounded);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${wide} ${high}" width="${(width * scale).toFixed(1)}mm" height="${(height * scale).toFixed(1)}mm" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect x="${left}" y="${top}" width="${wide}" height="${high}" fill="#fff"/>`,
    ...strokesOf(drawing, isSolved).map(pathOf),
    '</svg>\n',
  ].join('\n');
}
