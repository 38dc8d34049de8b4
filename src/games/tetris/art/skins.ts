// The skins of the blocks. Each shows its colour's mark, since colours score and not everyone can tell them apart.
import { blend } from '../../../core/colours';
import type { SkinOf } from '../../../core/skins';
import { paintBox, paintDisc, paintLine, square, type Brush } from '../../../platform/brush';
import type { SkinPainter } from '../../../platform/skins';
import { DARK_INK, paintBlock, paintCells, paintMark, type BlockPainter } from './blocks';
import { colourOf } from './colours';

const WHITE = '#ffffff';
const lighter = (colour: string, fraction: number) => blend(colour, WHITE, fraction);
const darker = (colour: string, fraction: number) => blend(colour, DARK_INK, fraction);

/** Makes a skin from a block's body, on which the mark is drawn at `scale`. */
const skin =
  (paintBody: (brush: Brush, colour: string) => void, scale: number): BlockPainter =>
  (brush, value, colours) => {
    const colour = colourOf(value, colours);
    paintBody(brush, colour);
    brush.save();
    brush.transform(scale, 0, 0, scale, 50 - 50 * scale, 50 - 50 * scale);
    paintMark(brush, value, darker(colour, 0.5));
    brush.restore();
  };

function plain(brush: Brush, colour: string): void {
  paintBox(brush, square(3, 3, 94), 3, { fill: colour, stroke: darker(colour, 0.3), width: 3 });
}

function jelly(brush: Brush, colour: string): void {
  const glow = brush.createRadialGradient(52, 68, 6, 50, 55, 58);
  glow.addColorStop(0, lighter(colour, 0.5));
  glow.addColorStop(0.65, colour);
  glow.addColorStop(1, darker(colour, 0.2));
  const body = new Path2D('M50 4C88 4 96 10 96 52S90 96 50 96 4 94 4 52 12 4 50 4Z');
  Object.assign(brush, { fillStyle: glow, strokeStyle: darker(colour, 0.45), lineWidth: 4 });
  brush.fill(body);
  brush.stroke(body);
  paintBox(brush, { x: 17, y: 12, width: 46, height: 14 }, 7, { fill: WHITE, alpha: 0.7 });
  paintDisc(brush, { x: 75, y: 20 }, 6, { fill: WHITE, alpha: 0.7 });
  paintLine(brush, [62, 86, 78, 84, 85, 74], { stroke: WHITE, width: 4, alpha: 0.45 });
}

/** A toy brick, seen from above, with one large stud. */
function brick(brush: Brush, colour: string): void {
  paintBox(brush, square(2, 2, 96), 7, { fill: colour, stroke: darker(colour, 0.6), width: 4 });
  paintLine(brush, [9, 88, 9, 9, 88, 9], { stroke: lighter(colour, 0.5), width: 6 });
  paintLine(brush, [12, 91, 91, 91, 91, 12], { stroke: darker(colour, 0.28), width: 7 });
  paintDisc(brush, { x: 55, y: 56 }, 30, { fill: darker(colour, 0.38) });
  paintDisc(brush, { x: 50, y: 50 }, 29, {
    fill: lighter(colour, 0.18),
    stroke: lighter(colour, 0.55),
    width: 3,
  });
}

const GEM_RIM = [20, 3, 80, 3, 97, 20, 97, 80, 80, 97, 20, 97, 3, 80, 3, 20];
/** The light on each facet, clockwise from the top. Less than 0 is shade. */
const FACET_LIGHT = [0.55, 0.2, -0.15, -0.42, -0.28, -0.08, 0.3, 0.75];

function gem(brush: Brush, colour: string): void {
  const corner = (index: number, scale: number) =>
    [0, 1].map((axis) => 50 + scale * (GEM_RIM[(2 * index + axis) % GEM_RIM.length] - 50));
  paintLine(brush, GEM_RIM, { fill: lighter(colour, 0.1) });
  FACET_LIGHT.forEach((light, at) => {
    const facet = [corner(at, 1), corner(at + 1, 1), corner(at + 1, 0.62), corner(at, 0.62)];
    paintLine(brush, facet.flat(), {
      fill: light > 0 ? lighter(colour, light) : darker(colour, -light),
    });
  });
  paintLine(brush, [...GEM_RIM, ...corner(0, 1)], { stroke: darker(colour, 0.6), width: 4 });
  brush.fillStyle = WHITE;
  brush.fill(new Path2D('M76 8q2 13 14 15-12 2-14 15-2-13-14-15 12-2 14-15z'));
}

export const BLOCK_SKINS: Record<SkinOf<'tetris'>, BlockPainter> = {
  crayon: paintBlock,
  plain: skin(plain, 0.62),
  jelly: skin(jelly, 0.8),
  brick: skin(brick, 0.78),
  gem: skin(gem, 0.74),
};

/** The sample is a corner of a pile. */
const SAMPLE = [
  [
    1,
    [
      { x: 0, y: 0 },
      { x: 0, y: 1 },
    ],
  ],
  [5, [{ x: 1, y: 1 }]],
  [3, [{ x: 1, y: 0 }]],
] as const;

export const paintSkin: SkinPainter<'tetris'> = (brush, name, colours) => {
  brush.save();
  brush.translate(6, 6);
  for (const [value, cells] of SAMPLE)
    paintCells(brush, cells, 44, () => BLOCK_SKINS[name](brush, value, colours));
  brush.restore();
};
