import type { Box, Point } from '../../../core/geometry';
import type { Drag, Pointer } from '../../../stage/pointers';
import type { StageScene } from '../../../stage/scene';
import type { Hands } from '../modes/hands';
import type { Rules } from '../rules/modes';
import type { Action, Game, GameEvent } from '../rules/play/state';
import { Swipe } from '../rules/input/swipe';
import { Callouts } from './callouts';
import { OWN_SEAT } from './seat';
import { COLUMN_CELLS, Sides } from './sides';
import { WellPainter } from './well-painter';

/** In cells: a meter to the left of the well, and the one column that a narrow screen has. */
export interface Margins {
  meter: number;
  column: number;
}

const USUAL: Margins = { meter: 0, column: COLUMN_CELLS.tight };

const spareRowsOf = ({ pieces, rubble }: Rules) => ({
  above: pieces === 'tetrominoes' ? 1.1 : 0.1,
  below: rubble ? 0.75 : 0.1,
});

/** The side of a cell, in a station that has `columns` beside its well. */
export function sideIn({ width, height }: Box, rules: Rules, columns: number): number {
  const { above, below } = spareRowsOf(rules);
  return Math.min(width / (rules.width + columns), height / (rules.height + above + below));
}

/** One player's place: a well, with its trays and its callouts. */
export class Station {
  readonly well;
  /** The width of the column on the right, where there is none on the left. */
  lopsided = 0;
  private readonly sides;
  private readonly callouts;

  constructor(
    private readonly scene: StageScene,
    seat = OWN_SEAT,
  ) {
    this.well = new WellPainter(scene, seat);
    this.sides = new Sides(scene, this.well, seat);
    this.callouts = new Callouts(scene, this.well, seat);
  }

  readonly note = (event: GameEvent, game: Game): void => {
    this.well.note(event, game);
    this.callouts.note(event, game);
  };

  /** Gives the room that is left under the trays. */
  draw(area: Box, game: Game, { meter, column } = USUAL, ghost?: Game): Box {
    const { well } = this;
    const { rules } = game;
    const isRoomy = sideIn(area, rules, 2 * COLUMN_CELLS.roomy + meter) === sideIn(area, rules, 0);
    well.layOut(area, game, {
      ...spareRowsOf(rules),
      left: meter + (isRoomy ? COLUMN_CELLS.roomy : 0),
      right: isRoomy ? COLUMN_CELLS.roomy : column,
    });
    this.lopsided = isRoomy ? 0 : (column - meter) * well.side;
    well.draw(game);
    const room = this.sides.draw(game, { isRoomy, meter, column });
    if (ghost) this.sides.drawGhost(ghost, room);
    this.callouts.draw();
    return room;
  }

  /** What browser tests see of it. */
  viewOf(game: Game) {
    const { box, side } = this.well;
    const piece = game.falling?.piece;
    const held = game.held?.shape;
    return { ...box, side, piece, held, placed: game.piecesPlaced };
  }

  /** Follows a finger. `seen` turns the screen's points into the player's. */
  swipe(start: Pointer, hands: Hands, placed: () => number, seen = (at: Point) => at): Drag {
    const touchAt = (at: Pointer) => ({ ...seen(at), time: at.time });
    const swipe = new Swipe(touchAt(start), Math.max(18, this.well.side));
    const piece = placed();
    // If the piece lands mid-swipe, the rest of the swipe must not bring the next one down.
    const send = (actions: Action[]) => {
      for (const action of actions)
        if (placed() === piece || (action !== 'drop' && action !== 'down')) hands.swipe(action);
      this.scene.redraw();
    };
    return {
      move: (to) => send(swipe.move(touchAt(to))),
      end: (at) => send(swipe.end(touchAt(at))),
    };
  }
}
