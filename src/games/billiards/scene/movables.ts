// Draws the items that change during play: gates, which open, and shells, which are picked up.
import { overlapOf, type Box } from '../../../core/geometry';
import type { Brush } from '../../../platform/brush';
import { identityOf } from '../../../stage/identity';
import { paintGate, paintShell } from '../art/items';
import { coloursOf } from '../art/marks';
import { coverageOf, paintSketch, sketchOf } from '../art/sketch';
import { shellsTaken, type BoxItem, type Layout, type Positions } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { terrainOf } from '../rules/table/terrain';
import type { BilliardsScene } from './billiards-scene';

/** The side of a shell's picture, in table units. */
const SHELL_SIDE = 30;
/** Each gate has a texture of its own. Past either limit, all the gates are sketched into one instead. */
const OWN_PICTURES = { mostGates: 40, mostCoverage: 2 };

/** `opening` runs from 0, when the gates are shut, to 1, when they are open and cannot be seen. */
function drawGates(scene: BilliardsScene, gates: BoxItem[], opening: number): void {
  const { table, drawing, pictures } = scene;
  const draw = (key: string, { x, y, width, height }: Box, paint: (brush: Brush) => void) => {
    const size = { width: width * table.scale, height: height * table.scale };
    const picture = pictures.picture(key, size, paint);
    const centre = table.toScreen({ x: x + width / 2, y: y + height / 2 });
    drawing
      .put(picture, centre.x, centre.y, undefined, 1 - 0.3 * opening)
      .setRotation(table.rotationOf(0))
      .setAlpha(1 - opening);
  };
  if (gates.length > OWN_PICTURES.mostGates || coverageOf(gates) > OWN_PICTURES.mostCoverage)
    return draw(`gates ${identityOf(gates)}`, TABLE, (brush) => {
      brush.scale(table.scale, -table.scale);
      brush.translate(-TABLE.x, TABLE.y);
      paintSketch(
        brush,
        sketchOf(gates, () => coloursOf('gate')),
      );
    });
  for (const gate of gates.flatMap((each) => overlapOf(each, TABLE) ?? []))
    draw(`gate ${gate.width} ${gate.height}`, gate, (brush) => {
      brush.scale(table.scale, table.scale);
      paintGate(brush, { ...gate, x: 0, y: 0 });
    });
}

export function drawMovables(
  scene: BilliardsScene,
  layout: Layout,
  turtles: Positions,
  gateOpening: number,
): void {
  const { table, drawing, pictures } = scene;
  const { shells, gates } = terrainOf(layout);
  if (gateOpening < 1) drawGates(scene, gates, gateOpening);
  const taken = new Set(shellsTaken(turtles));
  for (const [index, shell] of shells.entries()) {
    if (taken.has(index)) continue;
    const sheet = pictures.sheet('shell', 1.15 * SHELL_SIDE * table.scale, 1, (brush) => {
      brush.translate(50, 50);
      brush.scale(100 / SHELL_SIDE, -100 / SHELL_SIDE);
      paintShell(brush);
    });
    const { x, y } = table.toScreen(shell);
    drawing.put(sheet, x, y, 0);
  }
}
