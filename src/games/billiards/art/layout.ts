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
import { coloursOf, paintPath, upright } from './marks';
import { paintPond, paintZone } from './zones';

/** With more things than this, grain and mortar would only cost time. */
const MOST_IN_DETAIL = 150;

/** A cord from each switch to the gate nearest it. */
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

/** All that never changes in play, in table units: the ground first, and what stands on it after. */
export function paintLayout(brush: Brush, layout: Layout, scenery: Scenery = 'garden'): void {
  const isPlain = layout.length > MOST_IN_DETAIL;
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

/** Shut gates and all the shells, for a picture that is not played on. */
export function paintMovables(brush: Brush, layout: Layout): void {
  for (const gate of boxesOf(layout, 'gate')) paintGate(brush, gate);
  for (const shell of circlesOf(layout, 'shell')) upright(brush, shell, () => paintShell(brush));
}
