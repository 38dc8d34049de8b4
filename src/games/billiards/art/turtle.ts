import { paintDisc, paintLine, type Brush } from '../../../platform/brush';
import { paintDrawing } from '../../../platform/scenery/drawing';

/** The colours of each coat: outline, rim, shell, crown and limbs. */
const COATS = {
  green: ['#17462a', '#2f8f4e', '#54bd6c', '#8bdc8e', '#b5e08a'],
  sleepy: ['#3a2a5e', '#7a5cb8', '#a98be0', '#d2bff7', '#d9d0ea'],
  blue: ['#12305c', '#1f56a8', '#3a80dc', '#7db4f5', '#b9d8f7'],
  yellow: ['#5c4208', '#d9a31c', '#f7d24a', '#fff0a8', '#f7e6b0'],
  pink: ['#5e1740', '#c2418a', '#ee7fb6', '#ffc2e0', '#ffd9ea'],
  red: ['#5c1414', '#bf2f2f', '#ea5a50', '#ff9a8a', '#ffc0a3'],
};

export type Coat = keyof typeof COATS;

/** Paints a skin's pattern in place of the plates of a shell, around the point 0, 0. It is clipped to the shell. */
export type ShellPattern = (brush: Brush) => void;

/** The number of frames in one stroke of the flippers. One more frame shows the head and the flippers tucked in. */
export const STROKE_FRAMES = 8;
export const TUCKED = STROKE_FRAMES;

/** The side of a turtle's picture, divided by the radius of its shell. */
export const PICTURE_RADII = 100 / 29;

/** The parts as SVG paths, measured from the middle of the shell. */
const PARTS = {
  flipper: 'M-5 2c-3-8-4-19-1-29 9 4 15 15 12 29z',
  head: 'M18-7h9c3-4 8-5 13-3 10 4 10 16 0 20-5 2-10 1-13-3h-9z',
  rim: 'M-30 0a30 27 0 0 0 60 0 30 27 0 0 0-60 0',
  shell: 'M-24.5 0a24.5 21.5 0 0 0 49 0 24.5 21.5 0 0 0-49 0',
  crown: 'M-12 0l6-9.5H6L12 0 6 9.5H-6z',
  seams: 'M-12 0h-12M12 0h12M-6-9.5-11-19M6-9.5 11-19M-6 9.5-11 19M6 9.5 11 19',
  shine: 'M-20-8c2-4 4-6 7-8',
};

/** Paints a turtle that faces right, in a square of 100 units. */
export function paintTurtle(brush: Brush, coat: Coat, frame: number, pattern?: ShellPattern): void {
  const [outline, rim, shell, crown, limbs] = COATS[coat];
  const tucked = frame === TUCKED;
  const swing = Math.sin((frame / STROKE_FRAMES) * 2 * Math.PI) * 0.55;
  const part = (path: string, fill?: string, width = 2.6, stroke = outline) =>
    paintDrawing(brush, [{ path, fill, stroke, width }]);
  const limb = (x: number, y: number, turn: number, size: number, side: number) => {
    brush.save();
    brush.translate(x, side * y);
    brush.scale(size, size * side);
    brush.rotate(turn);
    part(PARTS.flipper, limbs);
    brush.restore();
  };
  brush.save();
  brush.translate(50, 50);
  Object.assign(brush, { lineCap: 'round', lineJoin: 'round' });
  for (const side of [1, -1]) {
    limb(13, -16, 0.5 + swing * side, tucked ? 0.5 : 1, side);
    limb(-14, -15, -0.6 - swing * side, tucked ? 0.48 : 0.78, side);
  }
  limb(-25, 0, -1.45 + swing / 2, tucked ? 0.3 : 0.5, 1);

  brush.save();
  brush.translate(tucked ? -9 : 0, 0);
  part(PARTS.head, limbs);
  for (const y of [-5, 5]) paintDisc(brush, { x: 39, y }, 2.3, { fill: '#14202e' });
  brush.restore();

  part(PARTS.rim, rim);
  part(PARTS.shell, shell, 1.8);
  if (pattern) {
    brush.save();
    brush.clip(new Path2D(PARTS.shell));
    pattern(brush);
    brush.restore();
    part(PARTS.shell, undefined, 1.8);
  } else {
    part(PARTS.crown, crown, 2);
    part(PARTS.seams, undefined, 2);
  }
  part(PARTS.shine, undefined, 2.6, '#ffffff8c');

  // Each player's turtle has its own mark, so that colour is not the only cue.
  const mark = { fill: '#ffffff', stroke: outline };
  if (coat === 'pink') paintLine(brush, [14, 0, -9, -13, -9, 13, 14, 0], mark);
  if (coat === 'blue') paintDisc(brush, { x: 0, y: 0 }, 11, mark);
  if (coat === 'yellow') paintLine(brush, [-16, 0, 16, 0], { stroke: outline, width: 9 });
  brush.restore();
}
