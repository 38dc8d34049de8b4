import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { paintBox } from '../../../platform/brush';
import type { Palette } from '../../../platform/theme';
import type { SmallBoard } from '../../room-entry';
import { ShotShow } from '../modes/shot-show';
import type { RoomTable } from '../rules/room/table';
import type { Layout, Scenery } from '../rules/table/layout';
import { TABLE } from '../rules/table/table';
import { sceneryColours } from './colours';
import { paintLayout, paintMovables } from './layout';
import { paintTurtle, type Coat } from './turtle';

/** Turtles are drawn larger than to scale, so that they can be seen from afar. A lone one can be larger still. */
const TURTLE_SIDE = { alone: 110, inCrowd: 64 };

function painted(width: number, height: number, paint: (brush: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d');
  if (brush) paint(brush);
  return canvas;
}

/** Everyone's table is the same, so one picture of it serves all the boards. */
let ground: { layout: Layout; dark: boolean; picture: HTMLCanvasElement } | undefined;
const turtles: Partial<Record<Coat, HTMLCanvasElement>> = {};

function groundOf(layout: Layout, scenery: Scenery, palette: Palette): HTMLCanvasElement {
  if (ground?.layout === layout && ground.dark === palette.dark) return ground.picture;
  const picture = painted(TABLE.width, TABLE.height, (brush) => {
    brush.setTransform(1, 0, 0, -1, -TABLE.x, -TABLE.y);
    paintBox(brush, TABLE, 0, { fill: sceneryColours(scenery, palette).ground });
    paintLayout(brush, layout, scenery);
    paintMovables(brush, layout);
  });
  ground = { layout, dark: palette.dark, picture };
  return picture;
}

export function smallTable(): SmallBoard<RoomTable> {
  const show = new ShotShow();
  const clock = new StepClock();
  const { simulation } = show;
  let changes = 0;
  return {
    size: TABLE,
    look(table, elapsed) {
      if (show.follow(table)) changes++;
      for (let due = clock.due(elapsed, STEPS_PER_SECOND); due > 0 && simulation.isMoving; due--) {
        show.step();
        changes++;
      }
      return changes;
    },
    paint(brush, { scenery }, palette) {
      brush.drawImage(groundOf(simulation.layout, scenery, palette), 0, 0);
      const usual = simulation.turtles.length > 1 ? TURTLE_SIDE.inCrowd : TURTLE_SIDE.alone;
      for (const { x, y, coat, sunk } of simulation.positions) {
        const picture = (turtles[coat] ??= painted(100, 100, (on) => paintTurtle(on, coat, 0)));
        const side = sunk ? 0.6 * usual : usual;
        brush.drawImage(picture, x - TABLE.x - side / 2, -y - TABLE.y - side / 2, side, side);
      }
    },
  };
}
