// The patterns that the green turtle can wear. Its rim, head and flippers stay green, so that it is never taken for
// another player's turtle.
import { range } from '../../../core/geometry';
import type { SkinOf } from '../../../core/skins';
import { paintDisc, paintLine, type Brush } from '../../../platform/brush';
import type { SkinPainter } from '../../../platform/skins';
import { paintTurtle, type ShellPattern } from './turtle';

const MIDDLE = { x: 0, y: 0 };
const BLACK = '#1d1a24';
const GOLD = '#ffd84d';

const coverWith = (brush: Brush, fill: string) => paintDisc(brush, MIDDLE, 30, { fill });

function paintStar(brush: Brush, x: number, y: number, size: number, fill: string): void {
  const corners = range(10).flatMap((corner) => {
    const reach = corner % 2 ? 0.45 * size : size;
    const angle = (corner * Math.PI) / 5;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  paintLine(brush, corners, { fill });
}

export const SHELL_PATTERNS: Record<SkinOf<'billiards'>, ShellPattern | undefined> = {
  pond: undefined,
  ladybird(brush) {
    coverWith(brush, '#e5352f');
    paintLine(brush, [-25, 0, 25, 0], { stroke: BLACK, width: 2.4 });
    paintDisc(brush, { x: 29, y: 0 }, 14, { fill: BLACK });
    for (const side of [-1, 1]) {
      paintDisc(brush, { x: 20, y: 5 * side }, 2.2, { fill: '#ffffff' });
      paintDisc(brush, { x: 6, y: 8.5 * side }, 4.6, { fill: BLACK });
      paintDisc(brush, { x: -5, y: 14.5 * side }, 3.8, { fill: BLACK });
      paintDisc(brush, { x: -14, y: 6.5 * side }, 4, { fill: BLACK });
    }
  },
  daisy(brush) {
    coverWith(brush, '#3da35a');
    for (const petal of range(10)) {
      const angle = (petal * Math.PI) / 5;
      const line = [0, 0, 19 * Math.cos(angle), 16.5 * Math.sin(angle)];
      paintLine(brush, line, { stroke: '#2a7a45', width: 9.4 });
      paintLine(brush, line, { stroke: '#ffffff', width: 7.4 });
    }
    paintDisc(brush, MIDDLE, 7.5, { fill: '#f9c22e', stroke: '#b9770e', width: 1.6 });
  },
  melon(brush) {
    coverWith(brush, '#c4ec8f');
    for (const bulge of [-20, -10, 0, 10, 20]) {
      const stripe = range(13).flatMap((step) => [
        -24 + 4 * step,
        bulge * Math.sin((step * Math.PI) / 12) + (step % 2 ? 1.1 : -1.1),
      ]);
      paintLine(brush, stripe, { stroke: '#1b6b38', width: 4.2 });
    }
  },
  starry(brush) {
    coverWith(brush, '#141733');
    paintDisc(brush, { x: -5, y: 2 }, 11.5, { fill: GOLD });
    paintDisc(brush, { x: 0.5, y: -1.5 }, 10, { fill: '#141733' });
    paintStar(brush, 9, -6, 7, GOLD);
    paintStar(brush, 13, 10, 4.4, '#ffffff');
    paintStar(brush, -3, -15, 3.6, '#ffffff');
    for (const [x, y] of [
      [20, 1],
      [3, 17],
      [-20, 5],
    ])
      paintDisc(brush, { x, y }, 1.2, { fill: '#ffffff' });
  },
};

export const paintSkin: SkinPainter<'billiards'> = (brush, skin) => {
  brush.save();
  // The turtle is turned to face upwards, and moved down because its head is longer than its tail.
  brush.translate(0, 105);
  brush.rotate(-Math.PI / 2);
  paintTurtle(brush, 'green', 0, SHELL_PATTERNS[skin]);
  brush.restore();
};
