import { inset } from '../../../core/geometry';
import { onShortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { onBoardGestures } from '../../../stage/gestures';
import { StageScene } from '../../../stage/scene';
import type { ClassicSession } from '../panel/classic-session';
import { durationOf } from '../rules/moment';
import { plainGround, searchGround } from './ground';
import { MazeView } from './maze-view';

export class ClassicScene extends StageScene {
  private view!: MazeView;

  constructor(private readonly session: ClassicSession) {
    super('maze');
  }

  protected setUp(): void {
    const { session } = this;
    this.view = new MazeView(this, session.viewport);
    this.own(
      onBoardGestures(this.canvas, session.viewport),
      onShortcuts({
        Space: () => session.togglePlaying(),
        Enter: () => session.togglePlaying(),
        n: () => session.makeNew(),
        l: () => session.setup.patch({ letters: !session.setup.value.letters }),
      }),
      session.playback.keep(),
    );
  }

  protected draw(elapsed: number): void {
    const { session, view } = this;
    const [maze, trace] = [session.maze.value, session.trace.value];
    if (trace && session.playback.isMoving) {
      const wasOver = session.isOver.peek();
      session.playback.advance(elapsed, durationOf(trace.steps));
      if (!wasOver && session.isOver.value) playSound(trace.path ? 'win' : 'lose');
      this.redraw();
    }
    const { step, drawn } = session.moment.value;
    view.layOut(inset(this.area, 10), maze);
    view.draw({
      maze,
      ground: trace ? searchGround(maze, trace, step) : plainGround(maze),
      way: trace?.path?.subarray(0, drawn),
      letters: session.setup.value.letters,
    });
    this.publish({ ...session.viewport.box, scale: session.viewport.scale });
  }
}
