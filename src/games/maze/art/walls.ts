// A wall tile lies where four cells meet, so that a few shapes make every outer and inner corner.
import type { Brush } from '../../../platform/brush';
import { paintDrawing, type Drawing } from '../../../platform/scenery/drawing';
import type { WorldColours } from './worlds';

export const OPEN = 0;
export const WALL = 1;
/** A cell beyond the maze's edge. It holds the rim, a wall that is half as thick. */
export const RIM = 2;

/** How a world's walls look. Its drawings fill one cell, and repeat. */
export interface WallStyle {
  /** The radius of an outer corner. */
  radius: number;
  /** Returns a clockwise path that is repeated along each edge, such as a tuft of leaves. */
  bump?: (x: number, y: number) => string;
  top: Drawing;
  side: Drawing;
  /** The walls are water, which lies below the floor. */
  isSunken?: boolean;
}

export const PLAIN_WALLS: WallStyle = { radius: 14, top: [], side: [] };

/** The height of a wall's front. */
const DEPTH = 20;
/** A wall stands back from its cell's edge, to leave room for its bumps and its outline. */
const GAP = 5;
const RIM_REACH = 42;
/** This is well outside the tile. */
const FAR = 80;

/** A corner's code has a digit in base 3 for each of its cells, in reading order from the lowest digit. */
export const cornerCode = (a: number, b: number, c: number, d: number) =>
  a + 3 * b + 9 * c + 27 * d;

const cellsOf = (code: number) => [1, 3, 9, 27].map((unit) => Math.floor(code / unit) % 3);

/** Says, for the cell at one place of a corner, whether the rim ends beyond it across and down. */
function rimEnds(cells: number[], place: number): boolean[] {
  return [2, 1].map((along) => cells[place] === RIM && cells[place ^ along] === RIM);
}

/** The codes of all corners that can occur. A rim cell is always one of a row or a column of them. */
export const CORNERS = Array.from({ length: 81 }, (_, code) => code).filter((code) => {
  const cells = cellsOf(code);
  const isWhole = cells.every(
    (cell, place) => cell !== RIM || rimEnds(cells, place).includes(true),
  );
  return code > 0 && code < 80 && isWhole;
});

/** Returns the outline of the walls' tops, around the middle of the tile. */
function topsOf(cells: number[], { radius, bump }: WallStyle, depth: number): Path2D {
  const tops = new Path2D();
  cells.forEach((cell, place) => {
    if (cell === OPEN) return;
    const signX = place & 1 ? 1 : -1;
    const signY = place & 2 ? 1 : -1;
    const isOpenX = cells[place ^ 1] === OPEN;
    const isOpenY = cells[place ^ 2] === OPEN;
    const isInner = cells[place ^ 3] === OPEN;
    const [endsX, endsY] = rimEnds(cells, place);
    const edgeY = signY < 0 ? depth + GAP / 2 : GAP;
    const farX = endsX ? RIM_REACH : FAR;
    const farY = endsY ? RIM_REACH - (signY > 0 ? depth / 2 : 0) : FAR;
    const add = (nearX: number, nearY: number) => {
      const radii = [0, 0, 0, 0];
      if (isOpenX && isOpenY) radii[[2, 3, 1, 0][place]] = radius;
      if (endsX && endsY) radii[[0, 1, 3, 2][place]] = radius;
      const x = Math.min(signX * nearX, signX * farX);
      const y = Math.min(signY * nearY, signY * farY);
      tops.roundRect(x, y, farX - nearX, farY - nearY, radii);
    };
    // Where only the cell opposite is open, two arms leave a notch for it.
    if (isInner && !isOpenX && !isOpenY) {
      add(GAP, -1);
      add(-1, edgeY);
    } else add(isOpenX ? GAP : -1, isOpenY ? edgeY : -1);
    if (!bump) return;
    const addBump = (x: number, y: number) => tops.addPath(new Path2D(bump(signX * x, signY * y)));
    for (const along of [12.5, 37.5, 62.5]) {
      const fitsX = along < farX - 4;
      const fitsY = along < farY - 4;
      if (isOpenX && fitsY && (!isOpenY || along > edgeY + 8)) addBump(GAP + 9, along);
      if (isOpenY && fitsX) addBump(Math.max(along, isOpenX ? GAP + 11 : 0), edgeY + 9);
      if (endsX && fitsY) addBump(farX - 9, along);
      if (endsY && fitsX) addBump(along, farY - 9);
    }
  });
  return tops;
}

function paintPattern(brush: Brush, within: Path2D, fill: string, pattern: Drawing): void {
  Object.assign(brush, { fillStyle: fill }).fill(within);
  if (pattern.length === 0) return;
  for (const place of [0, 1, 2, 3]) {
    brush.save();
    brush.clip(within);
    brush.translate(place & 1 ? 0 : -100, place & 2 ? 0 : -100);
    paintDrawing(brush, pattern);
    brush.restore();
  }
}

/** Returns a shape together with its copies at some distances further down. */
function swept(shape: Path2D, distances: number[], across = 0): Path2D {
  const all = new Path2D();
  for (const down of distances) all.addPath(shape, { e: across, f: down });
  return all;
}

export function paintCorner(
  brush: Brush,
  code: number,
  style: WallStyle,
  colours: WorldColours,
): void {
  const tops = topsOf(cellsOf(code), style, style.isSunken ? GAP / 2 : DEPTH);
  brush.translate(50, 50);
  Object.assign(brush, { strokeStyle: colours.outline, lineWidth: 5, lineJoin: 'round' });
  if (style.isSunken) {
    brush.stroke(tops);
    paintPattern(brush, tops, '#b5654a', style.side);
    brush.clip(tops);
    const water = swept(tops, [DEPTH]);
    Object.assign(brush, { strokeStyle: '#ffffff77', lineWidth: 6 }).stroke(water);
    return paintPattern(brush, water, colours.top, style.top);
  }
  Object.assign(brush, { fillStyle: '#10182024' }).fill(swept(tops, [DEPTH / 2, DEPTH + 8], 7));
  const sides = swept(tops, [0, DEPTH / 3, (2 * DEPTH) / 3, DEPTH]);
  brush.stroke(sides);
  paintPattern(brush, sides, colours.side, style.side);
  Object.assign(brush, { strokeStyle: colours.outline, lineWidth: 3 }).stroke(tops);
  paintPattern(brush, tops, colours.top, style.top);
}

/** Paints the fog or darkness at a corner. `hidden` has one bit for each of its cells. */
export function paintCover(brush: Brush, hidden: number, { cover }: WorldColours): void {
  // Rings that grow fainter give it a soft edge.
  for (const [reach, alpha] of [
    [16, 0.2],
    [8, 0.35],
    [1, 1],
  ]) {
    brush.beginPath();
    for (const place of [0, 1, 2, 3]) {
      if (!(hidden & (1 << place))) continue;
      const x = (place & 1 ? 50 : -50) - reach;
      const y = (place & 2 ? 50 : -50) - reach;
      brush.roundRect(x, y, 100 + 2 * reach, 100 + 2 * reach, 1.5 * reach);
    }
    Object.assign(brush, { fillStyle: cover, globalAlpha: alpha }).fill();
  }
}
