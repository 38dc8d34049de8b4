import { inset, overlapOf, type Box } from '../../../core/geometry';
import { paintBox, paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { wallsFrom } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { wallInkOf } from './colours';
import { coverageOf, paintSketch, sketchOf } from './sketch';

const WALL_LINE = 5;
const HATCH_SPACING = 10;
/** Past either limit, the rectangles are only sketched. Coverage is counted in whole tables. */
const HATCHED = { mostWalls: 300, mostCoverage: 8 };

/** Paints a hatched rectangle. Its thick outline lies inside its true edge. */
export function paintWall(brush: Brush, box: Box, ink = wallInkOf(palette.value)): void {
  const shown = overlapOf(box, inset(TABLE, -2 * WALL_LINE));
  if (!shown) return;
  const { x, y, width, height } = shown;
  const line = Math.min(WALL_LINE, width / 2, height / 2);
  const inner = inset(shown, line / 2);
  brush.save();
  paintBox(brush, inner, 0, { fill: palette.value.card });
  brush.clip();
  const hatching = { stroke: ink, width: 1.2, alpha: 0.4 };
  for (let along = -height; along < width; along += HATCH_SPACING)
    paintLine(brush, [x + along, y, x + along + height, y + height], hatching);
  brush.restore();
  paintBox(brush, inner, 0, { stroke: ink, width: line });
}

/** Paints the rectangles of the school exercise. */
export function paintWalls(brush: Brush, boxes: readonly Box[]): void {
  const walls = wallsFrom(boxes);
  const ink = wallInkOf(palette.value);
  if (walls.length > HATCHED.mostWalls || coverageOf(walls) > HATCHED.mostCoverage)
    paintSketch(
      brush,
      sketchOf(walls, () => [palette.value.card, ink]),
    );
  else for (const box of boxes) paintWall(brush, box);
}
