import { paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import type { Stroke } from '../rules/free/free-table';

export const PEN_WIDTH = 2;

export const inkOf = (turtle: number) =>
  palette.value.crayons[turtle % palette.value.crayons.length];

export function paintStrokes(brush: Brush, strokes: Stroke[]): void {
  for (const stroke of strokes)
    paintLine(brush, stroke.slice(0, 4), { stroke: inkOf(stroke[4]), width: PEN_WIDTH });
}
