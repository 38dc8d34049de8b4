import { mix, range } from '../../../core/geometry';
import { paintBox, square, type Brush } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { paintDrawing } from '../../../platform/scenery/drawing';
import type { Palette } from '../../../platform/theme';
import { costumeOf } from '../art/costumes';
import { TILESETS } from '../art/tilesets';
import { FACE, faceLooking, paintWalker } from '../art/walker';
import { cornerCode, OPEN, paintCorner, RIM } from '../art/walls';
import { coloursOf } from '../art/worlds';
import { levelFrom } from '../rules/journey/level';
import { positionOf } from '../rules/maze';
import { breadthFirst } from '../rules/solving/breadth-first';
import { paintEnd } from './tiles';

const { maze } = levelFrom('S..#.../##.#.#./...#.#./.###.#./.....#E');
const path = Array.from(breadthFirst(maze) ?? [], (cell) => positionOf(maze, cell));
/** A cell's side in the preview's units, and in the pixels of the garden's picture. */
const SIDE = 20;
const PIXELS = 100;
const CELLS_A_SECOND = 4.5;
/** The seconds of one walk, with its rest at the end. */
const LOOP = 6;

const kindAt = (x: number, y: number) =>
  x < 0 || y < 0 || x >= maze.width || y >= maze.height ? RIM : maze.walls[y * maze.width + x];

function paintGarden(colours: Palette): HTMLCanvasElement {
  const size = { width: (maze.width + 1) * PIXELS, height: (maze.height + 1) * PIXELS };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const brush = canvas.getContext('2d');
  if (!brush) return canvas;
  const garden = coloursOf('garden', colours);
  const { walls, floor, ornaments } = TILESETS.garden;
  const paintAt = (x: number, y: number, paint: () => void) => {
    brush.save();
    brush.translate(x * PIXELS, y * PIXELS);
    brush.clip(new Path2D('M0 0h100v100H0z'));
    paint();
    brush.restore();
  };
  paintBox(brush, { x: 40, y: 30, width: size.width - 80, height: size.height - 70 }, 0, {
    fill: garden.floor,
  });
  for (const y of range(maze.height + 1)) {
    for (const x of range(maze.width + 1)) {
      if (kindAt(x, y) === OPEN) paintAt(x + 0.5, y + 0.5, () => paintDrawing(brush, floor));
      const code = cornerCode(
        kindAt(x - 1, y - 1),
        kindAt(x, y - 1),
        kindAt(x - 1, y),
        kindAt(x, y),
      );
      paintAt(x, y, () => paintCorner(brush, code, walls, garden));
    }
  }
  maze.walls.forEach((isWall, cell) => {
    const { x, y } = positionOf(maze, cell);
    if (isWall && cell % 2 === 0)
      paintAt(x + 0.5, y + 0.5, () => paintDrawing(brush, ornaments[cell % 3]));
    if (cell === maze.end) paintAt(x + 0.5, y + 0.5, () => paintEnd(brush, false));
  });
  return canvas;
}

/** The garden is painted once for each theme, since the walker moves in every frame. */
const gardens = new Map<boolean, HTMLCanvasElement>();

function paintHedgehog(brush: Brush, along: number): void {
  const from = path[Math.floor(along)];
  const to = path[Math.ceil(along)];
  const box = square(
    (mix(from.x, to.x, along % 1) + 0.35) * SIDE,
    (mix(from.y, to.y, along % 1) + 0.2) * SIDE,
    1.3 * SIDE,
  );
  const face =
    along === path.length - 1 ? FACE.glad : faceLooking({ x: to.x - from.x, y: to.y - from.y });
  brush.save();
  brush.translate(box.x, box.y);
  brush.scale(box.width / 100, box.height / 100);
  paintWalker(brush, face, costumeOf('local', 'garden'));
  brush.restore();
}

export const preview: Preview = (brush, seconds, colours) => {
  const garden = gardens.get(colours.dark) ?? paintGarden(colours);
  gardens.set(colours.dark, garden);
  brush.drawImage(garden, 0, 0, (maze.width + 1) * SIDE, (maze.height + 1) * SIDE);
  paintHedgehog(brush, Math.min(path.length - 1, (seconds % LOOP) * CELLS_A_SECOND));
};
