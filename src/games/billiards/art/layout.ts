import { inset, nearest } from '../../../core/geometry';
import { paintDisc, type Brush } from '../../../platform/brush';
import { palette } from '../../../platform/theme';
import { boxesOf, circlesOf, zonesOf, type Layout, type Scenery } from '../rules/table/layout';
import { paintBed } from './ground';
import {
  paintBumper,
  paintBurrow,
  paintCentreWall,
  paintGate,
  paintGateway,
  paintLog,
  paintShell,
  paintStoneWall,
  paintSwitch,
} from './items';
import { coloursOf, paintPath, paintUpright } from './marks';
import { coverageOf, paintSketch, sketchOf } from './sketch';
import { paintPond, paintZone, type ZoneKind } from './zones';

/** Past either limit, walls and ground are painted without their texture. Coverage is counted in whole tables. */
const TEXTURED = { mostItems: 150, mostCoverage: 3 };
/** Past either limit, the table is only sketched. Walls and ground are not counted here, because they paint quickly. */
const PAINTED = { mostItems: 250, mostCoverage: 12 };
const QUICK_KINDS = ['wall', 'sand', 'ice', 'thorns', 'turtle', 'sleeper', 'shell'];

/** The colours of each kind in a sketch, in the order in which the kinds are painted over the ground. */
const SKETCHED = [
  ['switch', 'gate'],
  ['burrow', 'burrow'],
  ['pond', 'pond'],
  ['bumper', 'bumper'],
  ['slant', 'log'],
  ['wall', 'stone'],
  ['centre', 'centre'],
] as const;

/** The Free table is painted again whenever its drawing grows, so the last sketch is kept. */
let lastSketch: { layout: Layout; palette: unknown; picture: HTMLCanvasElement } | undefined;

function sketchLayout(brush: Brush, layout: Layout): void {
  if (lastSketch?.layout !== layout || lastSketch.palette !== palette.value) {
    const standing = SKETCHED.flatMap(([kind]) => layout.filter((item) => item.kind === kind));
    const picture = sketchOf([...zonesOf(layout), ...standing], ({ kind }) =>
      coloursOf(SKETCHED.find(([each]) => each === kind)?.[1] ?? (kind as ZoneKind)),
    );
    lastSketch = { layout, palette: palette.value, picture };
  }
  paintSketch(brush, lastSketch.picture);
}

/** Paints a dotted cord from each switch to the nearest gate. */
function paintCords(brush: Brush, layout: Layout): void {
  const gates = boxesOf(layout, 'gate').map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));
  brush.setLineDash([1, 7]);
  for (const each of circlesOf(layout, 'switch'))
    paintPath(brush, [each, nearest(gates, each) ?? each], {
      stroke: coloursOf('gate')[1],
      width: 2.4,
      alpha: 0.6,
    });
  brush.setLineDash([]);
}

/**
 * Paints every item that does not change during play, in table units. Flat items come first, and standing ones on top.
 */
export function paintLayout(brush: Brush, layout: Layout, scenery: Scenery = 'garden'): void {
  const coverage = coverageOf(layout);
  const slowItems = layout.filter(({ kind }) => !QUICK_KINDS.includes(kind)).length;
  if (slowItems > PAINTED.mostItems || coverage > PAINTED.mostCoverage)
    return sketchLayout(brush, layout);
  const isPlain = layout.length > TEXTURED.mostItems || coverage > TEXTURED.mostCoverage;
  const { crayons } = palette.value;
  for (const zone of zonesOf(layout)) paintZone(brush, zone, isPlain && zone.kind !== 'current');
  paintCords(brush, layout);
  for (const each of circlesOf(layout, 'switch')) paintSwitch(brush, each);
  circlesOf(layout, 'burrow').forEach((burrow, index) =>
    paintBurrow(brush, burrow, index >> 1, crayons[(5 + 3 * (index >> 1) + (index >> 2)) % 6]),
  );
  for (const pond of circlesOf(layout, 'pond')) paintPond(brush, pond, scenery);
  for (const gate of boxesOf(layout, 'gate')) paintGateway(brush, gate);
  for (const bumper of circlesOf(layout, 'bumper')) paintBumper(brush, bumper);
  for (const log of boxesOf(layout, 'slant')) paintLog(brush, log);
  for (const wall of boxesOf(layout, 'wall')) {
    paintStoneWall(brush, wall, isPlain);
    if (!isPlain && Math.min(wall.width, wall.height) >= 90)
      paintBed(brush, inset(wall, 17), scenery);
  }
  const centreWalls = boxesOf(layout, 'centre');
  for (const wall of centreWalls) paintCentreWall(brush, wall);
  if (centreWalls.length > 0)
    paintDisc(brush, { x: 0, y: 0 }, 5, { stroke: coloursOf('centre')[1], width: 2.5 });
}

/** Paints the shut gates and all the shells, for a still picture such as a thumbnail. */
export function paintMovables(brush: Brush, layout: Layout): void {
  for (const gate of boxesOf(layout, 'gate')) paintGate(brush, gate);
  for (const shell of circlesOf(layout, 'shell'))
    paintUpright(brush, shell, () => paintShell(brush));
}
