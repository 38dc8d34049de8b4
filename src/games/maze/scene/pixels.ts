import type { Box } from '../../../core/geometry';
import type { Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import type { Cell, Maze } from '../rules/maze';
import type { Ground } from './ground';
import { TILE, tileColours } from './tiles';

/** Canvas pixels are stored red first, which a little-endian word holds last. */
const pixelOf = (colour: string) =>
  parseInt(`ff${colour.slice(5, 7)}${colour.slice(3, 5)}${colour.slice(1, 3)}`, 16);

const average = (a: number, b: number) => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

export interface Picturing {
  maze: Maze;
  ground: Ground;
  way: ArrayLike<Cell>;
  cells: Box;
  /** Cells to a pixel, each way. */
  stride: number;
}

/** The cells as one pixel each, or fewer, for a maze seen from far away. */
export function pixelsOf(
  { maze, ground, way, cells, stride }: Picturing,
  colours: Palette,
): ImageData {
  const width = Math.ceil(cells.width / stride);
  const height = Math.ceil(cells.height / stride);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = Uint32Array.from(tileColours(colours), pixelOf);
  const last = maze.walls.length - 1;
  for (let y = 0; y < height; y++) {
    let cell = (cells.y + y * stride) * maze.width + cells.x;
    for (let x = 0; x < width; x++, cell += stride) {
      const ink = inks[ground(cell)];
      // Every other cell of a carved maze is open, so one sample would see no walls at all.
      pixels[y * width + x] =
        stride === 1 ? ink : average(ink, inks[ground(Math.min(last, cell + 1))]);
    }
  }
  const thickness = width > 300 ? 2 : 1;
  for (let index = 0; index < way.length; index++) {
    const x = Math.floor(((way[index] % maze.width) - cells.x) / stride);
    const y = Math.floor((Math.floor(way[index] / maze.width) - cells.y) / stride);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    for (let row = y; row < Math.min(height, y + thickness); row++) {
      pixels[row * width + x] = pixels[row * width + Math.min(width - 1, x + thickness - 1)] =
        inks[TILE.way];
    }
  }
  return image;
}

export function paintPixels(brush: Brush, picturing: Picturing, colours: Palette): void {
  brush.putImageData(pixelsOf(picturing, colours), 0, 0);
}
