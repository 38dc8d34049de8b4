// Saves a maze as a picture file, drawn as on its worksheet.
import { download, downloadCanvas } from '../../../platform/files';
import type { Maze } from '../rules/maze';
import { withMaze } from '../rules/files/png-chunk';
import { strokesOf, svgOf } from '../rules/print/drawing';
import { gridDrawing } from '../rules/print/grid-drawing';

/** These two lengths are in pixels. */
const LONGER_SIDE = 1600;
const SMALLEST_CELL = 2;

const nameOf = (path: Int32Array | undefined, ending: string) =>
  `labirent${path ? '_cozum' : ''}.${ending}`;

export const downloadSvg = (maze: Maze, path?: Int32Array) =>
  download(nameOf(path, 'svg'), svgOf(gridDrawing(maze, path), true));

export function downloadPng(maze: Maze, path?: Int32Array): void {
  const drawing = gridDrawing(maze, path);
  const { x, y, width, height } = drawing.box;
  const scale = Math.max(SMALLEST_CELL, LONGER_SIDE / Math.max(width, height));
  downloadCanvas(
    nameOf(path, 'png'),
    { width: Math.ceil(width * scale), height: Math.ceil(height * scale) },
    (brush) => {
      Object.assign(brush, { fillStyle: '#ffffff', lineCap: 'round', lineJoin: 'round' });
      brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
      brush.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
      for (const { path: outline, colour, width: thickness = 0, fill } of strokesOf(
        drawing,
        true,
      )) {
        const shape = new Path2D(outline);
        if (fill) Object.assign(brush, { fillStyle: fill }).fill(shape);
        if (colour)
          Object.assign(brush, {
            strokeStyle: colour,
            lineWidth: Math.max(thickness, 1 / scale),
          }).stroke(shape);
      }
    },
    (png) => withMaze(png, maze),
  );
}
