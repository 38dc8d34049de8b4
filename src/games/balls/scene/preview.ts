import { blend } from '../../../core/colours';
import { clamp } from '../../../core/geometry';
import { paintBox, SHEET_UNITS } from '../../../platform/brush';
import type { Preview } from '../../../platform/preview';
import { paintBall } from '../art/balls';
import { kindNamed } from '../rules/levels/ball-kinds';

const FIELD = { x: 3, y: 7, width: 154, height: 106 };
const WALL = { x: 46, width: 9 };
const LOOP = 5;
const BALLS = [
  { kind: kindNamed('plain'), radius: 11, across: 3.1, down: 2.3 },
  { kind: kindNamed('chewer'), radius: 13, across: 4.7, down: 3.7 },
  { kind: kindNamed('quick'), radius: 10, across: 1.9, down: 2.9 },
];

/** `along` goes from 0 to 1 and back once in a period. `way` is -1 on the way back. */
function shuttle(seconds: number, period: number) {
  const phase = (2 * (seconds / period + 0.3 * period)) % 2;
  return { along: 1 - Math.abs(1 - phase), way: phase < 1 ? 1 : -1 };
}

/** The animation on the game's card in the menu: a wall grows, and the side without a ball fills. */
export const preview: Preview = (brush, seconds, colours) => {
  const { paper, card, ink, crayons } = colours;
  const time = seconds % LOOP;
  const grown = clamp(time - 0.3, 0, 1);
  const filled = clamp(2.5 * (time - 1.3), 0, 1);
  const alpha = clamp(3 * (LOOP - time), 0, 1);
  paintBox(brush, FIELD, 5, { fill: paper });
  const claimed = (WALL.x - FIELD.x) * filled;
  paintBox(brush, { ...FIELD, x: WALL.x - claimed, width: claimed }, 2, {
    fill: blend(card, crayons[3], 0.6),
    alpha,
  });
  const height = grown * FIELD.height;
  if (grown > 0)
    paintBox(brush, { ...WALL, y: FIELD.y + (FIELD.height - height) / 2, height }, 3, {
      fill: crayons[1],
      stroke: ink,
      alpha,
    });
  paintBox(brush, FIELD, 5, { stroke: ink });
  const left = WALL.x + WALL.width;
  for (const { kind, radius, across, down } of BALLS) {
    const x = shuttle(seconds, across);
    const y = shuttle(seconds, down);
    brush.save();
    brush.translate(
      left + x.along * (FIELD.x + FIELD.width - left - 2 * radius),
      FIELD.y + y.along * (FIELD.height - 2 * radius),
    );
    brush.scale((2 * radius) / SHEET_UNITS, (2 * radius) / SHEET_UNITS);
    paintBall(brush, kind, colours, Math.atan2(y.way, x.way));
    brush.restore();
  }
};
