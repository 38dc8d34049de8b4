import { inset, range, type Box } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { t } from '../../../platform/language';
import { Viewport } from '../../../stage/viewport';
import { palette } from '../../../ui/theme';
import type { SolveSession } from '../panel/solve-session';
import { MOST_RACERS } from '../rules/formats';
import type { Maze } from '../rules/maze';
import { durationOf, SEARCH_FRACTION } from '../rules/moment';
import { plainGround, searchGround } from './ground';
import { MazeScene } from './maze-scene';
import { MazeView } from './maze-view';

const CAPTION = 22;

/** The rows and columns that show `count` copies of the maze largest. */
function lanesIn({ width, height }: Box, maze: Maze, count: number): Box[] {
  const scaleWith = (columns: number) =>
    Math.min(
      width / columns / maze.width,
      (height / Math.ceil(count / columns) - CAPTION) / maze.height,
    );
  const [columns] = range(count)
    .map((index) => index + 1)
    .sort((a, b) => scaleWith(b) - scaleWith(a));
  const [across, down] = [width / columns, height / Math.ceil(count / columns)];
  return range(count).map((lane) =>
    inset(
      {
        x: (lane % columns) * across,
        y: Math.floor(lane / columns) * down + CAPTION,
        width: across,
        height: down - CAPTION,
      },
      5,
    ),
  );
}

export class SolveScene extends MazeScene {
  private lanes: MazeView[] = [];

  constructor(private readonly session: SolveSession) {
    super(session.viewport);
  }

  protected setUp(): void {
    const { session } = this;
    const { playback } = session;
    this.bind({
      ...playback.stepKeys(() => SEARCH_FRACTION / session.steps.value),
      Space: () => session.togglePlaying(),
      n: () => session.makeNew(),
    });
    this.lanes = range(MOST_RACERS).map(() => new MazeView(this, new Viewport()));
    this.own(playback.keep());
  }

  protected draw(elapsed: number): void {
    const { session } = this;
    const [maze, runs] = [session.maze.value, session.runs.value];
    if (runs.length > 0 && session.playback.isMoving) {
      session.playback.advance(elapsed, durationOf(session.steps.value));
      this.redraw();
    }
    const sights = session.moments.value.map(({ step, drawn }, index) => ({
      maze,
      ground: searchGround(maze, runs[index].trace, step),
      way: runs[index].trace.path?.subarray(0, drawn),
    }));
    const racers = sights.length > 1 ? sights.length : 0;
    this.lanes.slice(racers).forEach((lane) => lane.hide());
    if (racers === 0) return this.drawMaze(sights.at(0) ?? { maze, ground: plainGround(maze) });
    this.view.hide();
    this.viewport.fit();
    lanesIn(this.area, maze, racers).forEach((area, index) => {
      const lane = this.lanes[index];
      lane.layOut(area, maze);
      lane.draw(sights[index]);
      lane.over.text(
        t(say(`maze.solver.${runs[index].solver}`)),
        { x: area.x + area.width / 2, y: lane.viewport.box.y - CAPTION / 2 - 2 },
        14,
        palette.value.ink,
        area.width,
      );
    });
    this.publish({ racers });
  }
}
