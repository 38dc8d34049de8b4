import { range } from '../../../core/geometry';
import { numeral } from '../../../core/language/phrase';
import { paintBox, paintLine, paintText, type Brush } from '../../../platform/brush';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import { TABLE, type SetUp } from '../rules/collisions/set-up';
import type { CollisionLayout } from './collision-layout';

/** Paints the table with its grid, the numbers of its axes and its walls. */
export function paintTable(
  brush: Brush,
  layout: CollisionLayout,
  { isPlane, hasWalls }: SetUp,
): void {
  const { card, line, faint, ink } = palette.value;
  const { x, y, width, height } = layout.table;
  const size = layout.figureSize;
  paintBox(brush, layout.table, 0, { fill: card, stroke: line, width: 1 });
  const mark = (metres: number, last: number) => t(numeral(metres)) + (metres === last ? ' m' : '');
  const isNumbered = (half: number) => half % 2 === 0 || layout.scale > 7 * size;
  for (const half of range(2 * TABLE.width + 1)) {
    const across = layout.point({ x: half / 2, y: 0 }).x;
    paintLine(brush, [across, y, across, y + height + 4], {
      stroke: line,
      width: 1,
      alpha: half % 2 ? 0.4 : 1,
    });
    if (isNumbered(half))
      paintText(
        brush,
        mark(half / 2, TABLE.width),
        { x: across, y: y + height + 0.95 * size },
        size,
        faint,
      );
  }
  for (const half of range(isPlane ? 2 * TABLE.height + 1 : 0)) {
    const down = layout.point({ x: 0, y: half / 2 }).y;
    paintLine(brush, [x - 4, down, x + width, down], {
      stroke: line,
      width: 1,
      alpha: half % 2 ? 0.4 : 1,
    });
    if (isNumbered(half))
      paintText(brush, mark(half / 2, 2), { x: x - 1.25 * size, y: down }, size, faint);
  }
  const rail = layout.point({ x: 0, y: TABLE.height / 2 }).y;
  if (!isPlane) paintLine(brush, [x, rail, x + width, rail], { stroke: faint });
  const wall = { stroke: ink, width: 4 };
  if (hasWalls && isPlane)
    paintBox(brush, { x: x - 2, y: y - 2, width: width + 4, height: height + 4 }, 2, wall);
  else if (hasWalls)
    for (const end of [x - 2, x + width + 2]) paintLine(brush, [end, y, end, y + height], wall);
}
