// Paints the items that lie flat on the ground: sand, ice, thorns, currents and ponds.
import { inset, range } from '../../../core/geometry';
import { paintBox, paintDisc, paintLine, type Brush } from '../../../platform/brush';
import type { BoxItem, CircleItem, Scenery } from '../rules/table/layout';
import {
  coloursOf,
  paintAt,
  paintClipped,
  paintPath,
  paintReeds,
  paintUpright,
  polar,
  scallop,
  scatteredIn,
  wave,
} from './marks';

const ORIGIN = { x: 0, y: 0 };

function paintSand(brush: Brush, item: BoxItem, stroke: string): void {
  // All the grains go into one path, because there can be thousands.
  brush.beginPath();
  for (const { x, y, variation } of scatteredIn(item, 8))
    brush.rect(x, y, 0.7 + variation, 0.7 + variation);
  Object.assign(brush, { fillStyle: `${stroke}aa` }).fill();
  for (const at of scatteredIn(item, 46))
    paintUpright(brush, at, () =>
      paintLine(brush, wave(30, 1.8), { stroke, width: 1.3, alpha: 0.8 }),
    );
}

function paintIce(brush: Brush, item: BoxItem, stroke: string): void {
  for (const at of scatteredIn(item, 50))
    paintUpright(brush, at, () => {
      if (at.variation < 0.3) {
        paintLine(brush, [-14, -4, -4, 1, 2, -3, 14, 5], { stroke, width: 1 });
        return paintLine(brush, [-4, 1, -2, 9], { stroke, width: 1 });
      }
      for (const shift of [0, 8])
        paintLine(brush, [shift - 9, -9, 9, 9 - shift], {
          stroke: '#ffffff',
          width: 2.2,
          alpha: 0.75,
        });
    });
}

function paintThorns(brush: Brush, item: BoxItem, stroke: string): void {
  for (const at of scatteredIn(item, 27))
    paintAt(brush, at, 20 * at.variation, () => {
      paintLine(brush, [-15, -5, -8, 2, 0, 4, 8, 2, 15, -4], { stroke, width: 1.8 });
      for (const [x, y, out] of [
        [-10, 0, 1],
        [-3, 3, -1],
        [4, 3, 1],
        [11, -1, -1],
      ])
        paintLine(brush, [x - 2, y, x + 1, y + 7 * out, x + 2.4, y], { fill: stroke });
      if (at.variation < 0.25) paintDisc(brush, { x: 3, y: -7 }, 2.8, { fill: '#d9304f' });
    });
}

function paintCurrent(brush: Brush, item: BoxItem, stroke: string): void {
  for (const [index, at] of scatteredIn(item, 40).entries())
    paintAt(brush, at, ((item.turn ?? 0) * Math.PI) / 2, () => {
      paintLine(brush, wave(26, 1.2), {
        stroke: index % 2 ? '#ffffff' : stroke,
        width: 1.5,
        alpha: 0.8,
      });
      if (index % 2 === 0) paintLine(brush, [8, 5.5, 15, 0, 8, -5.5], { stroke, width: 2.2 });
    });
}

const TEXTURES = { sand: paintSand, ice: paintIce, thorns: paintThorns, current: paintCurrent };

export type ZoneKind = keyof typeof TEXTURES;

/** With `isPlain`, the zone is painted without its texture. */
export function paintZone(brush: Brush, item: BoxItem, isPlain: boolean): void {
  const kind = item.kind as ZoneKind;
  const [fill, stroke] = coloursOf(kind);
  // A current has no outline, so that neighbouring currents look like one river.
  if (kind === 'current') paintBox(brush, inset(item, -0.4), 2, { fill });
  else paintBox(brush, inset(item, 0.75), 9, { fill, stroke, width: 1.5 });
  if (!isPlain) paintClipped(brush, () => TEXTURES[kind](brush, item, stroke));
}

function paintLily(brush: Brush, size: number): void {
  const pad = range(12).map((step) => polar(ORIGIN, size, 0.4 + 0.5 * step));
  paintPath(brush, [ORIGIN, ...pad, ORIGIN], { fill: '#6cc477', stroke: '#1f7340', width: 1.1 });
  paintDisc(brush, { x: -0.3 * size, y: 0.2 * size }, 0.36 * size, { fill: '#ffd3dc' });
}

/** The edge of the water is drawn at the true radius: a turtle is sunk when its centre crosses it. */
export function paintPond(brush: Brush, pond: CircleItem, scenery: Scenery): void {
  const { radius } = pond;
  const [fill, stroke] = coloursOf('pond');
  const isGreen = scenery === 'garden' || scenery === 'wood';
  const shore = { garden: '#b9955f', wood: '#a07c4a', beach: '#b9b2a4', lake: '#cfeaf8' }[scenery];
  paintPath(brush, scallop(pond, radius + 2.5, 3, Math.round(radius / 3)), {
    fill: shore,
    stroke,
    width: 0.8,
  });
  paintDisc(brush, pond, radius - 1, { fill, stroke, width: 2.4 });
  paintDisc(brush, pond, 0.62 * radius, { fill: '#1f5f9c', alpha: 0.22 });
  paintUpright(brush, pond, () => {
    for (const [reach, from, span] of [
      [0.22, 0.4, 4.6],
      [0.48, 2.2, 2.2],
      [0.48, 5, 1.8],
      [0.74, 0.9, 1.3],
      [0.74, 3.4, 1.5],
    ])
      paintPath(
        brush,
        range(13).map((step) => polar(ORIGIN, reach * radius, from + (span * step) / 12)),
        { stroke: '#ffffff', width: 1.5, alpha: 0.7 },
      );
    if (!isGreen) return;
    paintAt(brush, polar(ORIGIN, 0.6 * radius, -0.3), 0, () => paintLily(brush, 0.2 * radius));
    for (const angle of [1.9, 2.3, 0.8])
      paintAt(brush, polar(ORIGIN, radius, angle), 0, () => paintReeds(brush, 14 + 2 * angle));
  });
}
