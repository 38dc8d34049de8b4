import { blend } from '../../../core/colours';
import { range } from '../../../core/geometry';
import {
  paintBox,
  paintDisc,
  paintLine,
  paintText,
  square,
  type Brush,
} from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import { SHADES } from '../rules/solving/trace';

/**
 * The index of each kind of tile. Walls and the path have 16 shapes each, with one bit for each side on which they
 * continue: down, right, up and left.
 */
export const TILE = {
  wall: 0,
  path: 16,
  open: 32,
  frontier: 33,
  /** Fog is only ever a flat colour. */
  fog: 34,
  visited: 35,
  count: 35 + SHADES,
};

const MIDDLE = { x: 50, y: 50 };
const SIDES = [
  [50, 104],
  [104, 50],
  [50, -4],
  [-4, 50],
];

export const pathColour = ({ dark }: Palette) => (dark ? '#ff5a52' : '#dc2626');

function shadeColour(shade: number, { dark }: Palette): string {
  const stops = dark
    ? ['#7d7030', '#3f7a4c', '#2f6c8c', '#5f4d99']
    : ['#fbe690', '#b4e5a8', '#a4d4f4', '#d3bdf4'];
  const along = (shade / SHADES) * (stops.length - 1);
  return blend(stops[Math.floor(along)], stops[Math.floor(along) + 1], along % 1);
}

/** Returns one flat colour for each tile, for cells that are too small to draw. */
export function tileColours(colours: Palette): string[] {
  const wall = colours.dark ? '#d5dacb' : '#33426e';
  const fog = colours.dark ? '#16221f' : '#cfd5de';
  const sixteen = (colour: string) => range(16).map(() => colour);
  return [
    ...sixteen(wall),
    ...sixteen(pathColour(colours)),
    colours.card,
    colours.crayons[1],
    fog,
    ...range(SHADES).map((shade) => shadeColour(shade, colours)),
  ];
}

function paintWall(brush: Brush, sides: number, fill: string): void {
  const [down, right, up, left] = [1, 2, 4, 8].map((bit) => (sides & bit) !== 0);
  const round = (a: boolean, b: boolean) => (a || b ? 0 : 30);
  const x = left ? -4 : 0;
  const y = up ? -4 : 0;
  const box = { x, y, width: (right ? 104 : 100) - x, height: (down ? 104 : 100) - y };
  paintBox(brush, box, [round(up, left), round(up, right), round(down, right), round(down, left)], {
    fill,
  });
}

function paintLetter(brush: Brush, tile: number, fill: string, colours: Palette): void {
  const isOpen = tile >= TILE.open;
  const ground = tile < TILE.path ? blend(colours.card, fill, 0.16) : fill;
  paintBox(brush, square(1, 1, 98), 10, { fill: ground });
  if (isOpen) paintText(brush, 'O', MIDDLE, 58, colours.dark ? colours.ink : colours.faint);
  else
    paintText(
      brush,
      tile < TILE.path ? 'X' : '1',
      MIDDLE,
      74,
      tile < TILE.path ? colours.ink : '#ffffff',
    );
}

function paintJoints(brush: Brush, sides: number, stroke: string, width: number): void {
  paintDisc(brush, MIDDLE, width / 2, { fill: stroke });
  SIDES.forEach((side, bit) => {
    if (sides & (1 << bit)) paintLine(brush, [50, 50, ...side], { stroke, width });
  });
}

/** In a world the path is a thin thread, so that it hides little. Its pale edge shows it on any floor. */
export function paintThread(brush: Brush, sides: number, colours: Palette): void {
  paintJoints(brush, sides, '#fffdf6', 22);
  paintJoints(brush, sides, pathColour(colours), 14);
}

export function paintTile(
  brush: Brush,
  tile: number,
  colours: Palette,
  letters = false,
  fill = tileColours(colours)[tile],
): void {
  if (letters) return paintLetter(brush, tile, fill, colours);
  if (tile < TILE.path) return paintWall(brush, tile, fill);
  if (tile < TILE.open) return paintJoints(brush, tile - TILE.path, fill, 38);
  if (tile === TILE.open) {
    paintBox(brush, square(0, 0, 100), 0, { stroke: colours.line, width: 3, alpha: 0.35 });
  } else if (tile === TILE.frontier) {
    paintDisc(brush, MIDDLE, 30, { fill, stroke: colours.ink, width: 7 });
  } else {
    paintBox(brush, square(2, 2, 96), 14, { fill });
  }
}

/** The start is a green "play" sign and the end a chequered one. */
export function paintEnd(brush: Brush, isStart: boolean): void {
  brush.save();
  paintDisc(brush, MIDDLE, 42, { fill: isStart ? '#2f9e55' : '#ffffff' });
  brush.clip();
  if (isStart)
    paintLine(brush, [40, 31, 69, 50, 40, 69, 40, 31], {
      fill: '#ffffff',
      stroke: '#ffffff',
      width: 6,
    });
  for (const cell of isStart ? [] : range(16)) {
    if ((cell + (cell >> 2)) % 2)
      paintBox(brush, square(8 + (cell % 4) * 21, 8 + (cell >> 2) * 21, 21), 0, {
        fill: '#1e2b52',
      });
  }
  brush.restore();
  paintDisc(brush, MIDDLE, 42, { stroke: '#1e2b52', width: 7 });
}
