// Paints a field's rock, pens and claimed ground, in the field's own units.
import { blend } from '../../../core/colours';
import type { Box, Point } from '../../../core/geometry';
import { paintDisc, type Brush } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import { cellBox, CLAIMED, FREE, PEN, PILLAR, ROCK, type Grid } from '../rules/fence/field';
import type { Land } from '../rules/levels/maps';

interface GroundStyle {
  /** An index into the palette's crayons. */
  crayon: number;
  /** The SVG path of the pattern on claimed ground, for a cell of 25 by 25. */
  motif: string;
  /** The pattern is drawn on one in this many cells. */
  every: number;
}

const GROUND_STYLES: Record<Land | 'endless', GroundStyle> = {
  meadow: { crayon: 3, every: 3, motif: 'M12 18q0-6-5-9m6 9V6m1 12q0-5 5-8' },
  orchard: { crayon: 1, every: 5, motif: 'M12 10c-9-5-9 12 0 9 9 3 9-14 0-9q0-4 4-6' },
  track: { crayon: 0, every: 2, motif: 'M6 8l5 4.5-5 4.5m8-9 5 4.5-5 4.5' },
  bath: { crayon: 4, every: 3, motif: 'M10 9a5 5 0 1 0 .1 0M19 5a2 2 0 1 0 .1 0' },
  woods: { crayon: 3, every: 4, motif: 'M12.5 3 7 11h3l-5 7h15l-5-7h3zm0 15v4' },
  endless: { crayon: 4, every: 1, motif: 'M0 25 25 0' },
};

export const groundColour = (land: Land | 'endless', { crayons }: Palette) =>
  land === 'woods' ? blend(crayons[3], '#14655a', 0.6) : crayons[GROUND_STYLES[land].crayon];

export interface Ground {
  grid: Grid;
  filled: Uint8Array;
  land: Land | 'endless';
  pillars: Point[];
}

const flipped = ({ x, y, width, height }: Box): Box => ({
  x: y,
  y: x,
  width: height,
  height: width,
});

/** Draws a line wherever one kind of ground meets another. */
function paintOutlines(
  brush: Brush,
  { grid, filled }: Ground,
  boxAt: (cell: number) => Box,
  ink: string,
  turned: boolean,
): void {
  brush.beginPath();
  filled.forEach((held, cell) => {
    if (held === FREE || held === PILLAR) return;
    const { x, y, width: side } = boxAt(cell);
    const column = cell % grid.columns;
    const inRow = [column > 0 ? cell - 1 : -1, column < grid.columns - 1 ? cell + 1 : -1];
    const inColumn = [cell - grid.columns, cell + grid.columns];
    const neighbours = turned ? [...inColumn, ...inRow] : [...inRow, ...inColumn];
    neighbours.forEach((other, edge) => {
      if (!(other in filled) || filled[other] === held) return;
      const across = edge === 1 ? side : 0;
      const down = edge === 3 ? side : 0;
      brush.moveTo(x + across, y + down);
      brush.lineTo(x + (edge < 2 ? across : side), y + (edge < 2 ? side : down));
    });
  });
  Object.assign(brush, { strokeStyle: ink, lineWidth: 2.5, lineCap: 'round' });
  brush.stroke();
}

function paintPillar(brush: Brush, at: Point, radius: number, { ink }: Palette): void {
  paintDisc(brush, at, radius - 1, { fill: '#a9763f', stroke: ink, width: 2.5 });
  paintDisc(brush, at, 0.78 * radius, { fill: '#ecc992' });
  for (const ring of [0.12, 0.33, 0.55])
    paintDisc(brush, at, ring * radius, { stroke: '#a9763f', width: 1.5 });
}

/** A `turned` field has x and y swapped, to fit an upright screen. */
export function paintGround(brush: Brush, ground: Ground, colours: Palette, turned = false): void {
  const { grid, filled, land, pillars } = ground;
  const { card, ink, faint, crayons } = colours;
  const colour = groundColour(land, colours);
  const { every, motif } = GROUND_STYLES[land];
  const fills: Record<number, string> = {
    [CLAIMED]: blend(card, colour, 0.45),
    [PEN]: blend(card, crayons[2], 0.55),
    [ROCK]: blend(card, faint, 0.42),
  };
  const boxAt = (cell: number) => (turned ? flipped(cellBox(grid, cell)) : cellBox(grid, cell));
  const marks = { motifs: new Path2D(), bricks: new Path2D(), straw: new Path2D() };
  const shapes = { motif: new Path2D(motif), straw: new Path2D('M4 9l8-4M13 19l9-2M7 15l3 6') };
  filled.forEach((held, cell) => {
    if (!(held in fills)) return;
    const box = boxAt(cell);
    brush.fillStyle = fills[held];
    brush.fillRect(box.x - 0.4, box.y - 0.4, box.width + 0.8, box.height + 0.8);
    const place = new DOMMatrix().translate(box.x, box.y).scale(grid.cell / 25);
    const column = box.x / grid.cell;
    const row = box.y / grid.cell;
    if (held === PEN) marks.straw.addPath(shapes.straw, place);
    else if (held === CLAIMED && (column + row * (every > 3 ? 2 : 1)) % every === 0)
      marks.motifs.addPath(shapes.motif, place);
    else if (held === ROCK)
      marks.bricks.addPath(new Path2D(`M0 25h25${(column + row) % 2 ? 'M0 0v25' : ''}`), place);
  });
  Object.assign(brush, { lineWidth: 1.6, lineCap: 'round', lineJoin: 'round' });
  for (const [path, strokeStyle] of [
    [marks.motifs, blend(colour, ink, 0.15)],
    [marks.bricks, blend(card, faint, 0.75)],
    [marks.straw, crayons[1]],
  ] as const) {
    brush.strokeStyle = strokeStyle;
    brush.stroke(path);
  }
  paintOutlines(brush, ground, boxAt, ink, turned);
  for (const { x, y } of pillars)
    paintPillar(brush, turned ? { x: y, y: x } : { x, y }, grid.cell, colours);
}
