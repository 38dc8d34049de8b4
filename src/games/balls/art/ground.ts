// Paints a field in its land's plain colours, in the field's own units. `scenery.ts` adds the drawings.
import { blend } from '../../../core/colours';
import type { Box, Point } from '../../../core/geometry';
import { paintBox, paintDisc, type Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import { CLAIMED, FREE, PEN, PILLAR, ROCK, type Grid } from '../rules/fence/field';
import { landColours, type Place } from './lands';

export interface Ground {
  grid: Grid;
  filled: Uint8Array;
  land: Place;
  pillars: Point[];
}

export const groundColour = (land: Place, colours: Palette) => landColours(land, colours).grown;

/** The same ground with x and y swapped, as an upright screen shows it. */
export function turnedGround({ grid, filled, land, pillars }: Ground): Ground {
  const { columns, rows } = grid;
  return {
    grid: { ...grid, columns: rows, rows: columns },
    filled: filled.map((_, cell) => filled[(cell % rows) * columns + Math.floor(cell / rows)]),
    land,
    pillars: pillars.map(({ x, y }) => ({ x: y, y: x })),
  };
}

/** What a cell holds. It is undefined outside the field. */
export const heldAt = (
  { grid, filled }: Ground,
  column: number,
  row: number,
): number | undefined =>
  column >= 0 && column < grid.columns ? filled[row * grid.columns + column] : undefined;

export function forEachCell(
  { grid, filled }: Ground,
  visit: (held: number, column: number, row: number) => void,
): void {
  filled.forEach((held, cell) => visit(held, cell % grid.columns, Math.floor(cell / grid.columns)));
}

/** One path for all the cells of a kind, so that no seams show between them. */
export function cellsHolding(ground: Ground, kind: number): Path2D {
  const { cell } = ground.grid;
  const path = new Path2D();
  forEachCell(ground, (held, column, row) => {
    if (held === kind) path.rect(column * cell, row * cell, cell, cell);
  });
  return path;
}

/** Draws a line wherever one kind of ground meets another. */
function paintOutlines(brush: Brush, ground: Ground, ink: string): void {
  const { cell } = ground.grid;
  const kindOf = (held: number) => (held === PILLAR ? FREE : held);
  brush.beginPath();
  forEachCell(ground, (held, column, row) => {
    for (const down of [0, 1]) {
      const other = heldAt(ground, column + 1 - down, row + down) ?? held;
      if (kindOf(other) === kindOf(held)) continue;
      brush.moveTo((column + 1 - down) * cell, (row + down) * cell);
      brush.lineTo((column + 1) * cell, (row + 1) * cell);
    }
  });
  Object.assign(brush, { strokeStyle: ink, lineWidth: 2, lineCap: 'round' });
  brush.stroke();
}

function paintStump(brush: Brush, at: Point, radius: number, { ink }: Palette): void {
  paintDisc(brush, at, radius - 1, { fill: '#a9763f', stroke: ink, width: 2.5 });
  paintDisc(brush, at, 0.78 * radius, { fill: '#ecc992' });
  for (const ring of [0.12, 0.33, 0.55])
    paintDisc(brush, at, ring * radius, { stroke: '#a9763f', width: 1.5 });
}

/** Paints all but the open ground. `decorate` paints on the cells, below their outlines. */
export function paintGround(
  brush: Brush,
  ground: Ground,
  colours: Palette,
  decorate?: (brush: Brush, ground: Ground, colours: Palette) => void,
): void {
  const { grown, rock } = landColours(ground.land, colours);
  const straw = blend(colours.card, colours.crayons[2], 0.55);
  for (const [kind, fill] of [
    [CLAIMED, grown],
    [PEN, straw],
    [ROCK, rock],
  ] as const) {
    brush.fillStyle = fill;
    brush.fill(cellsHolding(ground, kind));
  }
  for (const at of ground.pillars) paintStump(brush, at, ground.grid.cell, colours);
  decorate?.(brush, ground, colours);
  paintOutlines(brush, ground, colours.ink);
}

/** What lies under every cell: the open ground of the `field`, and the border that fills the rest of the `frame`. */
export interface Backdrop {
  land: Place;
  field: Box;
  frame: Box;
}

export const FRAME_CORNER = 14;

export function paintBackdrop(
  brush: Brush,
  backdrop: Backdrop,
  colours: Palette,
  decorate?: (brush: Brush, backdrop: Backdrop, colours: Palette) => void,
): void {
  const { open, rim } = landColours(backdrop.land, colours);
  paintBox(brush, backdrop.frame, FRAME_CORNER, { fill: rim });
  paintBox(brush, backdrop.field, 0, { fill: open });
  decorate?.(brush, backdrop, colours);
  paintBox(brush, backdrop.field, 1, { stroke: colours.ink, width: 3.5 });
}
