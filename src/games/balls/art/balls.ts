// The balls of the levels, each drawn in a box of 100 by 100. They differ in their faces, and not only in colour.
import { blend } from '../../../core/colours';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';
import { inked, paintDrawing } from '../../../platform/scenery/drawing';
import type { Palette } from '../../../platform/theme';
import { BALL_KINDS, type BallKindName } from '../rules/levels/ball-kinds';

/** This ink stays dark in the dark theme too, because it is drawn on a light ball. */
export const INK = '#1e2b52';
const WHITE = '#ffffff';
const MIDDLE = { x: 50, y: 50 };
const PEN_LINE = { stroke: INK, width: 5 };

export function paintPath(brush: Brush, path: string, fill?: string, width = 5): void {
  paintDrawing(brush, inked([[path, fill]], INK, width));
}

export const colourOf = (name: BallKindName, { crayons }: Palette) =>
  ({
    plain: crayons[0],
    heavy: '#8590a8',
    quick: crayons[2],
    splitter: crayons[5],
    half: crayons[5],
    chewer: '#c08a52',
    lamb: '#fffaf0',
    chick: '#ffe066',
  })[name];

const FACES: Record<BallKindName, (brush: Brush) => void> = {
  plain: (brush) => paintPath(brush, 'M37 67q13 12 26 0'),
  heavy(brush) {
    paintPath(brush, 'M22 27l20 7M78 27l-20 7', undefined, 6);
    paintPath(brush, 'M36 72q14-7 28 0', undefined, 4);
    for (const x of [17, 83]) paintDisc(brush, { x, y: 60 }, 3.5, { fill: INK, alpha: 0.6 });
  },
  quick(brush) {
    paintPath(brush, 'M12 25Q50 12 88 25L93 37Q50 24 7 37z', '#e8564f', 4);
    paintPath(brush, 'M38 68h24q-2 14-12 14t-12-14z', INK, 3);
  },
  splitter(brush) {
    paintPath(brush, 'M50 5l-6 10 9 9-4 9M50 95l6-10-9-8 3-8', undefined, 4);
    paintDisc(brush, { x: 50, y: 66 }, 5, { fill: INK });
  },
  half: (brush) => paintDisc(brush, { x: 50, y: 70 }, 7, { fill: INK }),
  lamb(brush) {
    for (let curl = 0; curl < 11; curl++) {
      const angle = (2 * Math.PI * curl) / 11;
      const at = { x: 50 + 36 * Math.cos(angle), y: 50 + 36 * Math.sin(angle) };
      paintDisc(brush, at, 12, { fill: '#fffaf0', stroke: INK, width: 3.5 });
    }
    paintDisc(brush, MIDDLE, 39, { fill: '#fffaf0' });
    paintPath(brush, 'M24 40Q6 42 8 58q14 0 20-10M76 40q18 2 16 18-14 0-20-10', '#6f6277', 3);
    paintPath(brush, 'M22 42q0-16 28-16t28 16Q76 84 50 84T22 42', '#8d7f95', 3.5);
    paintPath(
      brush,
      'M34 29a8 8 0 0 1 8-11 9 9 0 0 1 16 0 8 8 0 0 1 8 11q-16 9-32 0',
      '#fffaf0',
      3,
    );
    paintPath(brush, 'M44 63h12l-6 6z', '#ffb3c7', 2.5);
    paintPath(brush, 'M50 69q-3 8-9 4m9-4q3 8 9 4', undefined, 2.5);
  },
  chick(brush) {
    paintPath(brush, 'M50 24q-12-4-9-14 6 1 9 8 3-8 10-7 1 10-10 13', '#e8564f', 3);
    paintPath(brush, 'M37 63l13-8 13 8-13 14z', '#f2913d', 3.5);
    paintPath(brush, 'M11 58q10 2 13 16M89 58q-10 2-13 16', undefined, 4);
  },
  chewer(brush) {
    paintBox(brush, { x: 37, y: 66, width: 26, height: 22 }, 4, {
      fill: WHITE,
      stroke: INK,
      width: 4,
    });
    paintPath(brush, 'M50 66v21M27 63q11 8 23 0q12 8 23 0', undefined, 4);
    paintDisc(brush, { x: 50, y: 57 }, 6, { fill: INK });
  },
};

/** `gaze` is the angle in which the ball looks. Without it, the ball is drawn asleep. */
export function paintBall(brush: Brush, kind: number, colours: Palette, gaze?: number): void {
  const { name } = BALL_KINDS[kind];
  const fill = colourOf(name, colours);
  // A lamb's wool is its outline.
  if (name !== 'lamb') {
    paintDisc(brush, MIDDLE, 47, { fill: blend(fill, INK, 0.2) });
    paintDisc(brush, { x: 47, y: 46 }, 42, { fill });
    paintDisc(brush, MIDDLE, 47, { stroke: colours.ink, width: 6 });
  }
  FACES[name](brush);
  for (const x of [34, 66]) {
    if (gaze === undefined)
      paintLine(brush, [x - 9, 44, x - 4, 50, x + 4, 50, x + 9, 44], PEN_LINE);
    else {
      paintDisc(brush, { x, y: 45 }, 12, { fill: WHITE, stroke: INK, width: 3 });
      paintDisc(brush, { x: x + 5 * Math.cos(gaze), y: 45 + 5 * Math.sin(gaze) }, 6, { fill: INK });
    }
  }
}
