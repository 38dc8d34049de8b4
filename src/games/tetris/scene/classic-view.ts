import { inset } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { announce } from '../../../platform/announcements';
import type { View } from '../../../stage/scene';
import type { ClassicMode } from '../modes/classic';
import type { Game, GameEvent } from '../rules/play/state';
import { OWN_SEAT } from './seat';
import type { TetrisScene } from './tetris-scene';
import { WellPainter } from './well-painter';

export class ClassicView implements View {
  private readonly well;

  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ClassicMode,
  ) {
    this.well = new WellPainter(scene, OWN_SEAT);
    scene.bind(mode);
    scene.own(mode.events.listen(this.note));
  }

  draw(elapsed: number): void {
    const { scene, mode, well } = this;
    const game = scene.run(mode, elapsed, this.note);
    well.textSkin = mode.setup.value.textSkin;
    well.layOut(inset(scene.area, 12), game);
    well.draw(game);
    scene.publish({ ...well.box, piece: game.falling?.piece });
  }

  private readonly note = (event: GameEvent, game: Game): void => {
    this.well.note(event, game);
    if (event.kind === 'land' && event.rows.length > 0)
      announce(say('tetris.rowsCleared', { count: event.rows.length }));
  };
}
