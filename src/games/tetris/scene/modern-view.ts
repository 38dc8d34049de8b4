import { inset } from '../../../core/geometry';
import { onDragsAnywhere } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { ModernMode } from '../modes/modern';
import { FrameEvents } from './frame-events';
import { PlayerArea } from './player-area';
import type { TetrisScene } from './tetris-scene';

export class ModernView implements View {
  private readonly playerArea;
  private readonly events;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ModernMode,
  ) {
    const { session, player } = mode;
    this.playerArea = new PlayerArea(scene);
    scene.bind(mode);
    this.events = new FrameEvents(scene, mode.session.events, mode.session.replayEvents);
    onDragsAnywhere(scene, (start) =>
      session.isRunning
        ? this.playerArea.swipe(start, player, () => session.state.piecesPlaced)
        : undefined,
    );
  }

  draw(): void {
    const { scene, mode, playerArea } = this;
    const field = scene.advance(mode.session);
    const replay = mode.session.replay.value;
    for (const event of this.events.take(replay)) playerArea.note(event, field);
    const ghost = replay ? undefined : mode.ghost();
    playerArea.draw(inset(scene.area, 8), field, undefined, ghost);
    scene.keepCardsOff(playerArea.sideColumn);
    scene.publish({ ...playerArea.viewOf(field), ghost: ghost?.piecesPlaced });
  }
}
