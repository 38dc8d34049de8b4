import { inset, range, type Box } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import { undoShortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import { palette } from '../../../platform/theme';
import type { View } from '../../../stage/scene';
import { Viewport } from '../../../stage/viewport';
import type { SolveMode } from '../modes/solve';
import { MOST_RACERS } from '../rules/formats';
import type { Maze } from '../rules/maze';
import { SEARCH_FRACTION } from '../rules/solving/moment';
import { plainGround, searchGround } from './ground';
import { MazePainter } from './maze-painter';
import { stepKeys, type MazeScene } from './maze-scene';

const CAPTION = 22;

/** Divides the area into the rows and columns that show `count` copies of the maze at the largest size. */
function lanesIn({ width, height }: Box, maze: Maze, count: number): Box[] {
  const scaleWith = (columns: number) =>
    Math.min(
      width / columns / maze.width,
      (height / Math.ceil(count / columns) - CAPTION) / maze.height,
    );
  const [columns] = range(count)
    .map((index) => index + 1)
    .sort((a, b) => scaleWith(b) - scaleWith(a));
  const across = width / columns;
  const down = height / Math.ceil(count / columns);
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

export class SolveView implements View {
  private readonly lanes: MazePainter[];

  constructor(
    private readonly scene: MazeScene,
    private readonly mode: SolveMode,
  ) {
    scene.bind({
      ...stepKeys(mode.animation, () => SEARCH_FRACTION / mode.steps),
      Space: () => mode.togglePlaying(),
      ...undoShortcuts(mode.session.history),
      ArrowDown: () => mode.nextLine(),
      n: () => mode.makeNew(),
    });
    this.lanes = range(MOST_RACERS).map(() => new MazePainter(scene, new Viewport()));
  }

  draw(elapsed: number): void {
    const { mode } = this;
    const maze = mode.maze;
    const runs = mode.runs.value;
    if (mode.advance(elapsed)) this.scene.redraw();
    const solverState = mode.solverState.value;
    const displays = mode.moments.value.map(({ step, drawn }, index) => ({
      maze,
      ground: searchGround(
        maze,
        runs[index].trace,
        step,
        solverState && new Set(solverState.waiting),
      ),
      path: runs[index].trace.path?.subarray(0, drawn),
    }));
    const racers = displays.length > 1 ? displays.length : 0;
    this.lanes.slice(racers).forEach((lane) => lane.hide());
    if (racers === 0)
      return this.scene.drawMaze(displays.at(0) ?? { maze, ground: plainGround(maze) });
    this.scene.painter.hide();
    this.scene.viewport.fit();
    lanesIn(this.scene.area, maze, racers).forEach((area, index) => {
      const lane = this.lanes[index];
      lane.layOut(area, maze);
      lane.draw(displays[index]);
      lane.over.text(
        t(say(`maze.solver.${runs[index].solver}`)),
        { x: area.x + area.width / 2, y: lane.viewport.box.y - CAPTION / 2 - 2 },
        14,
        palette.value.ink,
        area.width,
      );
    });
    this.scene.publish({ racers });
  }
}
