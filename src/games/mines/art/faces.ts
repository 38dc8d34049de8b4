import { blend } from '../../../core/colours';
import { paintBox, paintLine, paintText, square, type Brush } from '../../../platform/brush';
import type { SkinOf } from '../../../core/skins';
import type { Palette } from '../../../platform/theme';
import { paintStar } from '../../../platform/star';
import { flat, inked, line, oval, paintDrawing } from '../../../platform/scenery/drawing';
import { FLAGS } from './flags';
import { meadowColours, paintSod, paintTurf } from './turf';

/** The school exercise has a style of its own, with its symbols `?`, `!` and `b`. */
export type Style = SkinOf<'mines'> | 'classic';

/** On a meadow the cells are sods over soil. Otherwise they are tiles on paper. */
export const isMeadow = (style: Style) => style !== 'plain' && style !== 'classic';

/** Frames 0 to 8 are open cells with that number. */
export const FACE = {
  hidden: 9,
  flag: 10,
  mine: 11,
  hit: 12,
  wrongFlag: 13,
  pressed: 14,
  doubt: 15,
  /** These are drawn over a cell during an animation. */
  ripple: 16,
  shine: 17,
  blast: 18,
  /** These are drawn over a cell that a hint or a lesson only supposes to be a mine or safe. */
  supposedMine: 19,
  supposedSafe: 20,
  count: 21,
};

const INK_NUMBERS = [
  '#2457c5',
  '#1f7a3d',
  '#c62f2f',
  '#5b2fa8',
  '#94500e',
  '#0c7a80',
  '#1e2b52',
  '#646b80',
];
const CHALK_NUMBERS = [
  '#8fc7ff',
  '#9be0a8',
  '#ff9c92',
  '#cdb0ff',
  '#f5c078',
  '#7fe3de',
  '#f2efe2',
  '#b0bfb6',
];

const MIDDLE = { x: 50, y: 50 };

function paintGround(brush: Brush, colours: Palette, fill = colours.card): void {
  paintBox(brush, square(-2, -2, 104), 0, { fill });
  paintBox(brush, square(0, 0, 100), 0, { stroke: colours.line, width: 2, alpha: 0.55 });
}

function paintMine(brush: Brush, { ink, card }: Palette, scale: number): void {
  brush.save();
  brush.transform(scale, 0, 0, scale, 50 - 50 * scale, 50 - 50 * scale);
  paintDrawing(brush, [
    line('M50 10v80M10 50h80M22 22l56 56M78 22 22 78', ink, 9),
    flat(oval(50, 50, 29), ink),
    line('M33 45a18 18 0 0 1 13-13', card, 6),
  ]);
  brush.restore();
}

function paintTile(brush: Brush, colours: Palette, tint: string): void {
  paintGround(brush, colours);
  const fill = blend(colours.card, tint, colours.dark ? 0.3 : 0.33);
  const edge = blend(fill, colours.ink, 0.38);
  paintBox(brush, square(5, 5, 90), [16, 11, 17, 12], { fill: edge });
  paintBox(brush, { x: 7, y: 7, width: 86, height: 81 }, [14, 9, 14, 10], { fill });
  paintLine(brush, [17, 30, 29, 17], {
    stroke: '#ffffff',
    width: 4,
    alpha: colours.dark ? 0.18 : 0.7,
  });
}

/** A dashed frame with a question mark, inside a solid mine or an empty ring. */
function paintSupposed(brush: Brush, { ink, card }: Palette, isMine: boolean): void {
  brush.setLineDash([10, 13]);
  paintBox(brush, square(6, 6, 88), 12, { stroke: ink, width: 6 });
  brush.setLineDash([]);
  if (isMine) paintStar(brush, 8, [38, 22], { fill: ink });
  paintBox(brush, square(24, 24, 52), 26, { fill: isMine ? ink : card, stroke: ink, width: 4 });
  paintText(brush, '?', { x: 50, y: 49 }, 46, isMine ? card : ink);
}

/** Paints one cell in a square of 100 units. An open cell of a meadow is clear, so that the soil shows through. */
export function paintFace(brush: Brush, face: number, colours: Palette, style: Style): void {
  const [red, orange, yellow, , blue] = colours.crayons;
  const classic = style === 'classic';
  const { grass, furrow } = meadowColours(colours);
  const paintCover = (tint: string) =>
    isMeadow(style)
      ? paintSod(
          brush,
          colours,
          blend(colours.dark ? grass : colours.card, tint, colours.dark ? 0.3 : 0.5),
        )
      : paintTile(brush, colours, tint);
  if (face <= 8) {
    if (isMeadow(style))
      paintBox(brush, square(0, 0, 100), 0, { stroke: furrow, width: 2, alpha: 0.8 });
    else paintGround(brush, colours);
    if (face > 0)
      paintText(
        brush,
        String(face),
        MIDDLE,
        66,
        (colours.dark ? CHALK_NUMBERS : INK_NUMBERS)[face - 1],
      );
  } else if (face === FACE.ripple || face === FACE.shine) {
    paintBox(brush, square(3, 3, 94), 14, {
      fill: face === FACE.shine ? yellow : isMeadow(style) ? furrow : blue,
    });
  } else if (face === FACE.blast) {
    paintStar(brush, 9, [48, 29], { fill: orange, stroke: red, width: 3 });
    paintStar(brush, 7, [29, 16], { fill: yellow });
  } else if (face === FACE.supposedMine || face === FACE.supposedSafe) {
    paintSupposed(brush, colours, face === FACE.supposedMine);
  } else if (face === FACE.pressed) {
    paintGround(brush, colours, isMeadow(style) ? furrow : blend(colours.card, blue, 0.16));
  } else if (face === FACE.hidden) {
    if (isMeadow(style)) paintTurf(brush, 0, colours);
    else paintTile(brush, colours, blue);
    if (classic) paintText(brush, '?', { x: 50, y: 47 }, 48, colours.faint);
  } else if (face === FACE.doubt) {
    paintCover(colours.crayons[5]);
    paintText(brush, '?', { x: 50, y: 47 }, 62, colours.ink);
  } else if (face === FACE.flag || face === FACE.wrongFlag) {
    paintCover(yellow);
    if (classic) paintText(brush, '!', { x: 50, y: 47 }, 68, colours.bad);
    else paintDrawing(brush, inked(FLAGS[style], colours.ink, 4));
    if (face === FACE.flag) return;
    paintLine(brush, [20, 20, 80, 80], { stroke: colours.bad, width: 9 });
    paintLine(brush, [80, 20, 20, 80], { stroke: colours.bad, width: 9 });
  } else {
    const fill = blend(colours.card, '#e8453c', face === FACE.hit ? 0.85 : 0.12);
    paintGround(brush, colours, fill);
    if (!classic)
      paintStar(brush, 9, [49, 33], {
        fill: face === FACE.hit ? yellow : orange,
        alpha: colours.dark ? 0.5 : 0.8,
      });
    paintMine(brush, colours, classic ? 0.94 : 0.82);
    if (!classic) return;
    paintBox(brush, square(28, 28, 44), 22, { fill: colours.ink });
    paintText(brush, 'b', { x: 51, y: 49 }, 46, colours.card);
  }
}
