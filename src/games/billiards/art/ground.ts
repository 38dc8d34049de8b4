import { inset, range, type Box, type Point } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { paintBox, paintLine, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { afterFirstFrame } from '../../../platform/after-first-frame';
import type { Scenery } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { feltOf, sceneryColours } from './colours';
import { coloursOf, paintPath, paintUpright, scatteredIn } from './marks';

/** How far the bank reaches beyond the table's edge. */
export const BANK = 22;
export const FRAME = 10;

/** The first table is shown bare until its plants have come. */
export const loadPlants = afterFirstFrame(
  () => import(/* webpackChunkName: "billiards-plants" */ './plants'),
);

/** Returns points `pitch` apart on a line that runs around the table, `away` from its edge. */
function pointsAroundTable(away: number, pitch: number): Point[] {
  const right = away - TABLE.x;
  const top = away - TABLE.y;
  const corners = [
    [-right, -top],
    [right, -top],
    [right, top],
    [-right, top],
  ];
  return corners.flatMap(([x, y], side) => {
    const [toX, toY] = corners[(side + 1) % 4];
    const count = Math.round((Math.abs(toX - x) + Math.abs(toY - y)) / pitch);
    return range(count).map((step) => ({
      x: x + ((toX - x) * step) / count,
      y: y + ((toY - y) * step) / count,
    }));
  });
}

/** Paints the ground of a scenery, and the bank around it. */
export function paintGround(brush: Brush, scenery: Scenery): void {
  const colours = sceneryColours(scenery, palette.value);
  const { ink } = palette.value;
  const random = Random.seeded(scenery);
  const shore = pointsAroundTable(BANK - 3, 14).map(({ x, y }) => {
    // Move the points near a corner inwards, so that the corner is rounded.
    const worn = Math.max(0, Math.min(Math.abs(x) + TABLE.x, Math.abs(y) + TABLE.y)) / 3;
    const wobble = () => random.between(-1.3, 1.3);
    return { x: x - Math.sign(x) * worn + wobble(), y: y - Math.sign(y) * worn + wobble() };
  });
  paintPath(brush, [...shore, shore[0]], { fill: colours.bank, stroke: ink, width: 1.6 });
  const marks = loadPlants()?.MARKS[scenery];
  if (marks)
    for (const at of pointsAroundTable(BANK / 2 - 1, 25))
      paintUpright(brush, at, () => marks.bank(brush, colours, random.between(0, 1)));
  paintBox(brush, TABLE, 0, { fill: colours.ground });
  paintBox(brush, inset(TABLE, 3), 0, { stroke: colours.mark, width: 6, alpha: 0.3 });
  if (!marks) return;
  for (const at of scatteredIn(inset(TABLE, 10), 58))
    paintUpright(brush, at, () => marks.ground(brush, colours, at.variation));
}

/** Paints a flower bed inside a large wall, with the plants of the bank. */
export function paintBed(brush: Brush, bed: Box, place: Scenery): void {
  // The bank of the beach is the sea, which would look like a pond here.
  const scenery = place === 'beach' ? 'garden' : place;
  const colours = sceneryColours(scenery, palette.value);
  paintBox(brush, bed, 5, { fill: colours.bank, stroke: coloursOf('stone')[1], width: 1.4 });
  const marks = loadPlants()?.MARKS[scenery];
  if (!marks) return;
  for (const at of scatteredIn(inset(bed, 5), 30))
    paintUpright(brush, at, () => marks.bank(brush, colours, at.variation));
}

export function paintGrid(brush: Brush): void {
  const rule = (points: number[], isAxis: boolean) =>
    paintLine(brush, points, {
      stroke: palette.value.accent,
      width: 1,
      alpha: isAxis ? 0.35 : 0.12,
    });
  for (let x = TABLE.x; x < -TABLE.x; x += 40) rule([x, TABLE.y, x, -TABLE.y], x === 0);
  for (let y = TABLE.y; y < -TABLE.y; y += 40) rule([TABLE.x, y, -TABLE.x, y], y === 0);
}

/** Paints a squared sheet in a frame, for the modes that have no scenery. */
export function paintSheet(brush: Brush): void {
  const colours = palette.value;
  const fill = colours.dark ? '#7a5c3c' : '#e3bf86';
  paintBox(brush, inset(TABLE, 1 - FRAME), 10, { fill, stroke: colours.ink });
  paintBox(brush, TABLE, 0, { fill: feltOf(colours) });
  paintGrid(brush);
}
