import type { Box, Point } from '../../../core/geometry';
import { square } from '../../../platform/brush';
import type { Drag, Pointer } from '../../../stage/pointers';
import type { StageScene } from '../../../stage/scene';
import type { PlayerInput } from '../modes/player-input';
import type { ModeConfig } from '../rules/config';
import { Swipe } from '../rules/input/swipe';
import type { Action, Playfield, PlayfieldEvent } from '../rules/play/playfield';
import { wornBlocks } from './block-skin';
import { Callouts } from './callouts';
import { COLUMN_CELLS, ROW_CELLS, Trays } from './trays';
import { WellPainter } from './well-painter';
import { OWN_SLOT } from './well-slot';

/** The widths, in cells, of the meter to the left of the well and of the single column that a narrow screen has. */
export interface Margins {
  meter: number;
  column: number;
}

const USUAL: Margins = { meter: 0, column: COLUMN_CELLS.tight };

const spareRowsOf = ({ pieces, rubble }: ModeConfig) => ({
  above: pieces === 'tetrominoes' ? 1.1 : 0.1,
  below: rubble ? 0.75 : 0.1,
});

/** The size of a cell if the area must hold the well and so many more columns beside it. */
export function sideIn({ width, height }: Box, config: ModeConfig, columns: number): number {
  const { above, below } = spareRowsOf(config);
  return Math.min(width / (config.width + columns), height / (config.height + above + below));
}

/** Draws one player's well with its trays and callouts, and reads their swipes. */
export class PlayerArea {
  readonly well;
  /** The width of the column to the right of the well. It is 0 if there is a column on each side. */
  sideColumn = 0;
  /** The well with all that is around it. */
  box: Box = square(0, 0, 1);
  private readonly trays;
  readonly callouts;

  constructor(
    private readonly scene: StageScene,
    slot = OWN_SLOT,
  ) {
    this.well = new WellPainter(scene, slot);
    this.trays = new Trays(scene, this.well, slot);
    this.callouts = new Callouts(scene, this.well, slot);
  }

  note(event: PlayfieldEvent, field: Playfield): void {
    this.well.note(event, field);
    this.callouts.note(event, field);
  }

  /** Returns the room that is left under the trays. */
  draw(area: Box, field: Playfield, { meter, column } = USUAL, ghost?: Playfield): Box {
    const { well } = this;
    const { config } = field;
    const isRoomy =
      sideIn(area, config, 2 * COLUMN_CELLS.roomy + meter) === sideIn(area, config, 0);
    this.box = well.layOut(area, field, {
      ...spareRowsOf(config),
      left: meter + (isRoomy ? COLUMN_CELLS.roomy : 0),
      right: isRoomy ? COLUMN_CELLS.roomy : column,
    });
    this.sideColumn = isRoomy ? 0 : (column - meter) * well.side;
    well.skin = wornBlocks();
    well.draw(field);
    const room = this.trays.draw(field, { isRoomy, meter, column });
    if (ghost) this.trays.drawGhost(ghost, room);
    this.callouts.draw();
    return room;
  }

  /** As `draw`, but with the trays above the well, which leaves it the whole width of a narrow screen. */
  drawUnderTrays(area: Box, field: Playfield): void {
    const { well } = this;
    const { above, below } = spareRowsOf(field.config);
    const spare = { left: 0, right: 0, above: above + ROW_CELLS, below };
    this.box = well.layOut(area, field, spare);
    this.sideColumn = 0;
    well.skin = wornBlocks();
    well.draw(field);
    this.trays.drawInRow(field, this.box.y);
    this.callouts.draw();
  }

  /** The positions that browser tests read. */
  viewOf(field: Playfield) {
    const { box, side } = this.well;
    const piece = field.falling?.piece;
    const held = field.held?.shape;
    return {
      ...box,
      side,
      piece,
      held,
      placed: field.piecesPlaced,
      patches: this.well.outlines.patches,
    };
  }

  /** Follows a finger. `seen` converts a point on the screen for a player whose well is turned round. */
  swipe(start: Pointer, player: PlayerInput, placed: () => number, seen = (at: Point) => at): Drag {
    const touchAt = (at: Pointer) => ({ ...seen(at), time: at.time });
    const swipe = new Swipe(touchAt(start), Math.max(18, this.well.side));
    const piece = placed();
    // If the piece lands mid-swipe, the rest of the swipe must not bring the next one down.
    const send = (actions: Action[]) => {
      for (const action of actions)
        if (placed() === piece || (action !== 'drop' && action !== 'down')) player.swipe(action);
      this.scene.redraw();
    };
    return {
      move: (to) => send(swipe.move(touchAt(to))),
      end: (at) => send(swipe.end(touchAt(at))),
    };
  }
}
