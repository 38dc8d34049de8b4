import { inset } from '../../../core/geometry';
import { onDragsAnywhere } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { ModernMode } from '../modes/modern';
import { Station } from './station';
import type { TetrisScene } from './tetris-scene';

export class ModernView implements View {
  private readonly station;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ModernMode,
  ) {
    const { session, hands } = mode;
    this.station = new Station(scene);
    scene.bind(mode);
    scene.own(mode.events.listen(this.station.note));
    onDragsAnywhere(scene, (start) =>
      session.isRunning
        ? this.station.swipe(start, hands, () => session.state.piecesPlaced)
        : undefined,
    );
  }

  draw(elapsed: number): void {
    const { scene, mode, station } = this;
    const game = scene.run(mode, elapsed, station.note);
    const ghost = mode.session.replay.value ? undefined : mode.ghost();
    station.draw(inset(scene.area, 8), game, undefined, ghost);
    scene.keepCardsOff(station.lopsided);
    scene.publish({ ...station.viewOf(game), ghost: ghost?.piecesPlaced });
  }
}
