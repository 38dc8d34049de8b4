import { playSound } from '../../../platform/sound';
import type { ClassicSession } from '../panel/classic-session';
import { durationOf } from '../rules/moment';
import { plainGround, searchGround } from './ground';
import { MazeScene } from './maze-scene';

export class ClassicScene extends MazeScene {
  constructor(private readonly session: ClassicSession) {
    super(session.viewport);
  }

  protected setUp(): void {
    const { session } = this;
    this.bind({
      Space: () => session.togglePlaying(),
      Enter: () => session.togglePlaying(),
      n: () => session.makeNew(),
      l: () => session.setup.patch({ letters: !session.setup.value.letters }),
    });
    this.own(session.playback.keep());
  }

  protected draw(elapsed: number): void {
    const { session } = this;
    const [maze, trace] = [session.maze.value, session.trace.value];
    if (trace && session.playback.isMoving) {
      const wasOver = session.isOver.peek();
      session.playback.advance(elapsed, durationOf(trace.steps));
      if (!wasOver && session.isOver.value) playSound(trace.path ? 'win' : 'lose');
      this.redraw();
    }
    const { step, drawn } = session.moment.value;
    this.drawMaze({
      maze,
      ground: trace ? searchGround(maze, trace, step) : plainGround(maze),
      way: trace?.path?.subarray(0, drawn),
      letters: session.setup.value.letters,
    });
  }
}
