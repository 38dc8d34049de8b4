import { undoShortcuts } from '../../../platform/keys';
import type { View } from '../../../stage/scene';
import type { MakeMode } from '../modes/make';
import { generationGround, plainGround } from './ground';
import { stepKeys, type MazeScene } from './maze-scene';

export class MakeView implements View {
  constructor(
    private readonly scene: MazeScene,
    private readonly mode: MakeMode,
  ) {
    scene.bind({
      ...stepKeys(mode.animation, () => 1 / mode.steps),
      Space: () => mode.togglePlaying(),
      ...undoShortcuts(mode.session.history),
      n: () => mode.makeFresh(),
    });
  }

  draw(elapsed: number): void {
    const { scene, mode } = this;
    const maze = mode.session.state;
    const generation = mode.generation.value;
    if (!generation) return scene.drawMaze({ maze, ground: plainGround(maze) });
    if (mode.animation.advance(elapsed)) scene.redraw();
    scene.drawMaze({
      maze,
      ground: generationGround(
        generation,
        Math.round(mode.animation.position.value * generation.changes),
      ),
    });
  }
}
