// Drawing helpers that the ground and the items share. Lengths are in table units, with y upwards.
import { overlapOf, range, type Box, type Point } from '../../../core/geometry';
import { Random } from '../../../core/random';
import { paintLine, type Brush, type Look } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { TABLE } from '../rules/table/table';
import { coloursIn } from './colours';

export const coloursOf = (kind: Parameters<typeof coloursIn>[0]) => coloursIn(kind, palette.value);

export const polar = (at: Point, reach: number, angle: number) => ({
  x: at.x + reach * Math.cos(angle),
  y: at.y + reach * Math.sin(angle),
});

export const paintPath = (brush: Brush, points: Point[], look: Look) =>
  paintLine(
    brush,
    points.flatMap(({ x, y }) => [x, y]),
    look,
  );

/** Returns points scattered over a box, about `pitch` apart. The same box always gives the same points. */
export function scatteredIn(box: Box, pitch: number): (Point & { variation: number })[] {
  const shown = overlapOf(box, TABLE);
  if (!shown) return [];
  const random = Random.seeded(box.x + box.y);
  const [columns, rows] = [shown.width, shown.height].map((side) => Math.round(side / pitch));
  return range(columns * rows).map((index) => ({
    x: shown.x + (((index % columns) + random.between(0.2, 0.8)) * shown.width) / columns,
    y: shown.y + ((Math.floor(index / columns) + random.between(0.2, 0.8)) * shown.height) / rows,
    variation: random.between(0, 1),
  }));
}

/** Clips what `paint` draws to the path that was painted last. */
export function paintClipped(brush: Brush, paint: () => void): void {
  brush.save();
  brush.clip();
  paint();
  brush.restore();
}

/** Lets `paint` work with (0,0) at a point, and with x along `heading`. */
export function paintAt(brush: Brush, { x, y }: Point, heading: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(heading);
  paint();
  brush.restore();
}

/** As `paintAt`, but the drawing stays upright on the screen when the table is turned for a phone. */
export function paintUpright(brush: Brush, at: Point, paint: () => void): void {
  const { a, b } = brush.getTransform();
  paintAt(brush, at, Math.atan2(b, a), paint);
}

export const wave = (width: number, height: number) =>
  range(9).flatMap((step) => [(width * (step - 4)) / 8, height * Math.sin(step * 1.57)]);

/** Returns the points of a circle whose edge has `count` bulges, each `swell` high. */
export const scallop = (at: Point, reach: number, swell: number, count: number) =>
  range(6 * count + 1).map((step) =>
    polar(
      at,
      reach + swell * Math.abs(Math.sin((step * Math.PI) / 6)),
      (step * Math.PI) / 3 / count,
    ),
  );

export function paintTuft(brush: Brush, stroke: string, size: number): void {
  for (const lean of [-0.6, 0.05, 0.7])
    paintLine(brush, [lean * size * 0.3, 0, lean * size, size * (1 - 0.3 * Math.abs(lean))], {
      stroke,
      width: 1.3,
    });
}

export function paintReeds(brush: Brush, size: number): void {
  const [head, stroke] = coloursOf('reed');
  paintTuft(brush, stroke, 0.7 * size);
  for (const [lean, tall] of [
    [-0.22, 0.85],
    [0.18, 1],
  ]) {
    const x = lean * size;
    const y = tall * size;
    paintLine(brush, [0, 0, x, y], { stroke, width: 1.3 });
    paintLine(brush, [0.68 * x, 0.68 * y, 0.92 * x, 0.92 * y], { stroke: head, width: 3.6 });
  }
}
