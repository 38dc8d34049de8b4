import flipperSvg from '../../../../assets/art/turtle-flipper.svg';
import headSvg from '../../../../assets/art/turtle-head.svg';
import shellSvg from '../../../../assets/art/turtle-shell.svg';
import { loadSvg, paintDisc, paintLine, type Brush } from '../../../platform/brush';

/** The colours in the SVG files: outline, rim, shell, crown and skin. Each coat replaces them with its own. */
const GREEN = ['#17462a', '#2f8f4e', '#54bd6c', '#8bdc8e', '#b5e08a'];
const COATS = {
  green: GREEN,
  sleepy: ['#3a2a5e', '#7a5cb8', '#a98be0', '#d2bff7', '#d9d0ea'],
  blue: ['#12305c', '#1f56a8', '#3a80dc', '#7db4f5', '#b9d8f7'],
  yellow: ['#5c4208', '#d9a31c', '#f7d24a', '#fff0a8', '#f7e6b0'],
  pink: ['#5e1740', '#c2418a', '#ee7fb6', '#ffc2e0', '#ffd9ea'],
  red: ['#5c1414', '#bf2f2f', '#ea5a50', '#ff9a8a', '#ffc0a3'],
};

export type Coat = keyof typeof COATS;

/** The number of frames in one stroke of the flippers. One more frame shows the head and the flippers tucked in. */
export const STROKE_FRAMES = 8;
export const TUCKED = STROKE_FRAMES;

/** The side of a turtle's picture, divided by the radius of its shell. */
export const PICTURE_RADII = 100 / 29;

async function loadCoat(colours: string[]) {
  const swaps = Object.fromEntries(GREEN.map((colour, index) => [colour, colours[index]]));
  const [shell, head, flipper] = await Promise.all(
    [shellSvg, headSvg, flipperSvg].map((svg) => loadSvg(svg, swaps)),
  );
  return { shell, head, flipper };
}

const parts = new Map(
  await Promise.all(
    Object.entries(COATS).map(async ([coat, colours]) => [coat, await loadCoat(colours)] as const),
  ),
);

/** Paints a turtle that faces right, in a square of 100 units. */
export function paintTurtle(brush: Brush, coat: Coat, frame: number): void {
  const art = parts.get(coat);
  if (!art) return;
  const tucked = frame === TUCKED;
  const swing = Math.sin((frame / STROKE_FRAMES) * 2 * Math.PI) * 0.55;
  const limb = (x: number, y: number, turn: number, size: number, side: number) => {
    brush.save();
    brush.translate(50 + x, 50 + side * y);
    brush.scale(size, size * side);
    brush.rotate(turn);
    brush.drawImage(art.flipper, -50, -50, 100, 100);
    brush.restore();
  };
  for (const side of [1, -1]) {
    limb(13, -16, 0.5 + swing * side, tucked ? 0.5 : 1, side);
    limb(-14, -15, -0.6 - swing * side, tucked ? 0.48 : 0.78, side);
  }
  limb(-25, 0, -1.45 + swing / 2, tucked ? 0.3 : 0.5, 1);
  brush.drawImage(art.head, tucked ? -9 : 0, 0, 100, 100);
  brush.drawImage(art.shell, 0, 0, 100, 100);
  // Each player's turtle has its own mark, so that colour is not the only cue.
  if (coat === 'pink')
    paintLine(brush, [64, 50, 41, 37, 41, 63, 64, 50], { fill: '#ffffff', stroke: COATS.pink[0] });
  if (coat === 'blue')
    paintDisc(brush, { x: 50, y: 50 }, 11, { fill: '#ffffff', stroke: COATS.blue[0] });
  if (coat === 'yellow') paintLine(brush, [34, 50, 66, 50], { stroke: COATS.yellow[0], width: 9 });
}
