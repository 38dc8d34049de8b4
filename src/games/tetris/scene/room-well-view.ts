import { inset } from '../../../core/geometry';
import { onDragsAnywhere } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { RoomWellMode } from '../modes/room-well';
import { Backdrop } from './backdrop';
import { FrameEvents } from './frame-events';
import { drawMeter, METER_CELLS } from './meter';
import { PlayerArea } from './player-area';
import type { TetrisScene } from './tetris-scene';
import { COLUMN_CELLS } from './trays';

const WITH_METER = { meter: METER_CELLS, column: COLUMN_CELLS.tight };
/** The landscapes that a room's round may have. */
const LANDSCAPES = 8;

export class RoomWellView implements View {
  private readonly backdrop = new Backdrop(this.scene);
  private readonly playerArea = new PlayerArea(this.scene);
  private readonly meterLayer = this.scene.layer();
  private readonly events = new FrameEvents(this.scene, this.mode.session.events);

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: RoomWellMode,
  ) {
    const { session, player } = mode;
    scene.bind(mode);
    onDragsAnywhere(scene, (start) =>
      session.isRunning
        ? this.playerArea.swipe(start, player, () => session.state.piecesPlaced)
        : undefined,
    );
  }

  draw(): void {
    const { scene, playerArea } = this;
    const { session } = this.mode;
    const field = scene.advance(session);
    const { attack } = field.config;
    for (const event of this.events.take()) {
      playerArea.note(event, field);
      const from = playerArea.well.cornerOf({ x: field.well.width / 2, y: field.well.height / 2 });
      if (event.kind === 'send') scene.flyPoints(from, `+${event.rows}`, 'attack');
    }
    const landscape = this.backdrop.draw(session.game.setup.deal.seed % LANDSCAPES);
    playerArea.well.isInLandscape = landscape !== undefined;
    playerArea.draw(inset(scene.area, 8), field, attack && WITH_METER);
    if (attack) drawMeter(this.meterLayer, playerArea.well, field);
    scene.placeBoard(playerArea.box);
    scene.publish(playerArea.viewOf(field));
  }
}
