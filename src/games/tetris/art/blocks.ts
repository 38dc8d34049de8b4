import { blend } from '../../../core/colours';
import type { Point } from '../../../core/geometry';
import { paintBox, paintLine, SHEET_UNITS, square, type Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import { RUBBLE } from '../rules/pieces/pieces';
import { textCell } from '../rules/solo/text-screen';
import { colourOf, MARK_WIDTH, markOf } from './colours';

/** Frame 0 is an empty cell, 1 to 8 are the well's own values, and the last is outside the well. */
export const OUTSIDE = RUBBLE + 1;

export const DARK_INK = '#1e2b52';

/** Paints one of the well's own values, from 1 up, in the units of a sprite sheet. */
export type BlockPainter = (brush: Brush, value: number, colours: Palette) => void;

export function paintMark(brush: Brush, value: number, ink: string): void {
  Object.assign(brush, { strokeStyle: ink, lineWidth: MARK_WIDTH });
  brush.lineJoin = brush.lineCap = 'round';
  brush.stroke(new Path2D(markOf(value)));
}

/** The crayon skin, which a new player and the school exercise have. */
export function paintBlock(brush: Brush, value: number, colours: Palette): void {
  const fill = colourOf(value, colours);
  paintBox(brush, square(4, 4, 92), [18, 12, 19, 13], {
    fill,
    stroke: blend(fill, DARK_INK, 0.6),
    width: 5,
  });
  paintLine(brush, [15, 30, 16, 17, 32, 15], { stroke: '#ffffff', width: 5, alpha: 0.55 });
  paintMark(brush, value, blend(fill, DARK_INK, 0.42));
}

/**
 * Paints a cell of the place where a piece would land. `side` is its size in CSS pixels, so that a small one still has
 * a visible outline.
 */
export function paintGhost(brush: Brush, value: number, colours: Palette, side: number): void {
  const colour = colourOf(value, colours);
  const box = square(8, 8, 84);
  paintBox(brush, box, 14, { fill: colour, alpha: 0.18 });
  paintBox(brush, box, 14, { stroke: colour, width: Math.max(6, 150 / side) });
}

const TERMINAL = ['#ff5555', '#55ffff', '#ffff55', '#55ff55', '#6b7bff', '#ff55ff'];

/** Paints real block characters. Each is stretched to fill its place, so that any monospace font works. */
export function paintTextCell(brush: Brush, value: number): void {
  const kind = value === 0 ? 'empty' : value === OUTSIDE ? 'outside' : 'piece';
  paintBox(brush, square(0, 0, 100), 0, { fill: kind === 'outside' ? '#555555' : '#000000' });
  brush.font = '40px monospace';
  brush.fillStyle = TERMINAL.at(value - 1) ?? '#aaaaaa';
  const {
    width,
    actualBoundingBoxAscent: above,
    actualBoundingBoxDescent: below,
  } = brush.measureText('█');
  textCell(kind).forEach((text, row) => {
    Array.from(text).forEach((character, column) => {
      brush.save();
      brush.translate((column * 100) / 3 + 0.8, row * 50 + 0.8);
      brush.scale(31.7 / width, 48.4 / (above + below));
      brush.fillText(character, 0, above);
      brush.restore();
    });
  });
}

/** Calls `paint` at each of `cells`. It draws one cell, in the units of a sprite sheet. */
export function paintCells(
  brush: Brush,
  cells: readonly Point[],
  side: number,
  paint: () => void,
): void {
  for (const { x, y } of cells) {
    brush.save();
    brush.translate(x * side, y * side);
    brush.scale(side / SHEET_UNITS, side / SHEET_UNITS);
    paint();
    brush.restore();
  }
}
