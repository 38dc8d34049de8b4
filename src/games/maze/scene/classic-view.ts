import type { View } from '../../../stage/scene';
import type { ClassicMode } from '../modes/classic';
import { plainGround, searchGround } from './ground';
import type { MazeScene } from './maze-scene';

export class ClassicView implements View {
  constructor(
    private readonly scene: MazeScene,
    private readonly mode: ClassicMode,
  ) {
    scene.bind({
      Space: () => mode.togglePlaying(),
      Enter: () => mode.togglePlaying(),
      n: () => mode.makeNew(),
      l: () => mode.setup.patch({ letters: !mode.setup.value.letters }),
    });
  }

  draw(elapsed: number): void {
    const { scene, mode } = this;
    if (mode.advance(elapsed)) scene.redraw();
    const maze = mode.maze;
    const trace = mode.trace.value;
    const { step, drawn } = mode.moment.value;
    scene.drawMaze({
      maze,
      ground: trace ? searchGround(maze, trace, step) : plainGround(maze),
      path: trace?.path?.subarray(0, drawn),
      letters: mode.setup.value.letters,
    });
  }
}
