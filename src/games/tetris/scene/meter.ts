import { range } from '../../../core/geometry';
import { palette } from '../../../platform/theme';
import type { Layer } from '../../../stage/layer';
import type { Playfield } from '../rules/play/playfield';
import type { WellPainter } from './well-painter';

/** The meter's width with its gap, in cells. */
export const METER_CELLS = 0.8;

/** Draws the incoming rubble beside a well. A row that is ready to rise is solid, and one on its way is an outline. */
export function drawMeter(layer: Layer, { box, side, wall }: WellPainter, field: Playfield): void {
  const { bad, card, line } = palette.value;
  const width = Math.max(3, side * METER_CELLS - 2 * wall - 2);
  const x = box.x - 1.5 * wall - 1 - width;
  layer.box({ ...box, x, width }, 0, { fill: card, stroke: line, width: 1 });
  field.incoming
    .slice(0, field.well.height)
    .flatMap(({ rows, due }) => range(rows).map(() => due <= field.time))
    .slice(0, field.well.height)
    .forEach((isDue, row) => {
      const y = box.y + box.height - (row + 1) * side;
      const look = { fill: isDue ? bad : undefined, stroke: bad, width: 1.5 };
      layer.box({ x, y: y + 1, width, height: side - 2 }, 0, look);
    });
}
