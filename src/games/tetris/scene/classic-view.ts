import { inset } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { announce } from '../../../platform/announcements';
import type { View } from '../../../stage/scene';
import type { ClassicMode } from '../modes/classic';
import type { TetrisScene } from './tetris-scene';

export class ClassicView implements View {
  constructor(
    private readonly scene: TetrisScene,
    private readonly mode: ClassicMode,
  ) {
    scene.bind(mode, (event, game) => {
      scene.well.note(event, game);
      if (event.kind === 'land' && event.rows.length > 0)
        announce(say('tetris.rowsCleared', { count: event.rows.length }));
    });
  }

  draw(elapsed: number): void {
    const { scene, mode } = this;
    const { well } = scene;
    const game = scene.run(mode, elapsed);
    well.textSkin = mode.setup.value.textSkin;
    well.layOut(inset(scene.area, 12), game);
    well.draw(game);
    scene.publish({ ...well.box, piece: game.falling?.piece });
  }
}
