import { overlapOf } from '../../../core/geometry';
import { paintGate, paintShell } from '../art/items';
import { shellsTaken, type Layout, type Positions } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { terrainOf } from '../rules/table/terrain';
import type { BilliardsScene } from './billiards-scene';

/** The side of a shell's picture, in table units. */
const SHELL_SIDE = 30;

/** What changes in play besides turtles: the shells that are left, and the gates, from shut at 0 to open at 1. */
export function drawMovables(
  scene: BilliardsScene,
  layout: Layout,
  turtles: Positions,
  opening: number,
): void {
  const { table, drawing, pictures } = scene;
  const { shells, gates } = terrainOf(layout);
  const taken = shellsTaken(turtles);
  for (const gate of opening < 1 ? gates.flatMap((each) => overlapOf(each, TABLE) ?? []) : []) {
    const { width, height } = gate;
    const size = { width: width * table.scale, height: height * table.scale };
    const picture = pictures.picture(`gate ${width} ${height}`, size, (brush) => {
      brush.scale(table.scale, table.scale);
      paintGate(brush, { x: 0, y: 0, width, height });
    });
    const { x, y } = table.toScreen({ x: gate.x + width / 2, y: gate.y + height / 2 });
    drawing
      .put(picture, x, y, undefined, 1 - 0.3 * opening)
      .setRotation(table.rotationOf(0))
      .setAlpha(1 - opening);
  }
  for (const [index, shell] of shells.entries()) {
    if (taken.includes(index)) continue;
    const sheet = pictures.sheet('shell', 1.15 * SHELL_SIDE * table.scale, 1, (brush) => {
      brush.translate(50, 50);
      brush.scale(100 / SHELL_SIDE, -100 / SHELL_SIDE);
      paintShell(brush);
    });
    const { x, y } = table.toScreen(shell);
    drawing.put(sheet, x, y, 0);
  }
}
