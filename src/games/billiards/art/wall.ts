import type { Box } from '../../../core/geometry';
import { paintBox, paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { TABLE } from '../rules/table/table';
import { wallInkOf } from './colours';

const WALL_LINE = 5;

/** Paints a rectangle in table units, with its thick line inside its true edge. */
export function paintWall(
  brush: Brush,
  { x, y, width, height }: Box,
  ink = wallInkOf(palette.value),
): void {
  const line = Math.min(WALL_LINE, width / 2, height / 2);
  const inner = { x: x + line / 2, y: y + line / 2, width: width - line, height: height - line };
  brush.save();
  paintBox(brush, inner, 0, { fill: palette.value.card });
  brush.clip();
  for (
    let along = Math.max(-height, TABLE.x - x - height);
    along < Math.min(width, TABLE.width - x);
    along += 10
  ) {
    paintLine(brush, [x + along, y, x + along + height, y + height], {
      stroke: ink,
      width: 1.2,
      alpha: 0.4,
    });
  }
  brush.restore();
  paintBox(brush, inner, 0, { stroke: ink, width: line });
}
