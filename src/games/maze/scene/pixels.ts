import type { Box } from '../../../core/geometry';
import type { Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import { pixelOf } from '../art/pixel';
import { coloursOf, type World } from '../art/worlds';
import type { Cell, Maze } from '../rules/maze';
import { plainGround, type Ground } from './ground';
import { TILE, tileColours } from './tiles';

const average = (a: number, b: number) => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

export interface PixelSource {
  maze: Maze;
  ground: Ground;
  path: ArrayLike<Cell>;
  cells: Box;
  /** How many cells one pixel covers, across and down. */
  stride: number;
  world?: World;
}

function inksOf(colours: Palette, world?: World): Uint32Array {
  const inks = tileColours(colours);
  if (world) {
    const { top, floor, trail, cover } = coloursOf(world, colours);
    inks[TILE.wall] = top;
    inks[TILE.open] = floor;
    inks[TILE.visited] = trail;
    inks[TILE.fog] = cover;
  }
  return Uint32Array.from(inks, pixelOf);
}

/** Paints one pixel for each cell, or fewer, for a maze that is zoomed far out. */
function pixelsOf(
  { maze, ground, path, cells, stride, world }: PixelSource,
  colours: Palette,
): ImageData {
  const width = Math.ceil(cells.width / stride);
  const height = Math.ceil(cells.height / stride);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = inksOf(colours, world);
  const last = maze.walls.length - 1;
  for (let y = 0; y < height; y++) {
    let cell = (cells.y + y * stride) * maze.width + cells.x;
    for (let x = 0; x < width; x++, cell += stride) {
      const ink = inks[ground(cell)];
      // Two neighbours are averaged. Every second cell of a carved maze is open, so one sample might see no walls.
      pixels[y * width + x] =
        stride === 1 ? ink : average(ink, inks[ground(Math.min(last, cell + 1))]);
    }
  }
  const thickness = width > 300 ? 2 : 1;
  for (let index = 0; index < path.length; index++) {
    const x = Math.floor(((path[index] % maze.width) - cells.x) / stride);
    const y = Math.floor((Math.floor(path[index] / maze.width) - cells.y) / stride);
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    for (let row = y; row < Math.min(height, y + thickness); row++) {
      pixels[row * width + x] = pixels[row * width + Math.min(width - 1, x + thickness - 1)] =
        inks[TILE.path];
    }
  }
  return image;
}

/** Returns the whole maze for the minimap, which has `scale` CSS pixels for a cell. */
export function overviewOf(maze: Maze, scale: number, colours: Palette, world?: World): ImageData {
  const cells = { x: 0, y: 0, width: maze.width, height: maze.height };
  const stride = Math.ceil(0.5 / scale) | 1;
  return pixelsOf({ maze, ground: plainGround(maze), path: [], cells, stride, world }, colours);
}

export function paintPixels(brush: Brush, source: PixelSource, colours: Palette): void {
  brush.putImageData(pixelsOf(source, colours), 0, 0);
}
