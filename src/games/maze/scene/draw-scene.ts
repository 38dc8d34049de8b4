import { clamp, type Point } from '../../../core/geometry';
import { arrows } from '../../../platform/keys';
import { square } from '../../../stage/brush';
import type { BoardDrag } from '../../../stage/gestures';
import { MIDDLE, RIGHT, type Pointer } from '../../../stage/pointers';
import { undoShortcuts } from '../../../ui/history';
import { palette } from '../../../ui/theme';
import type { DrawSession } from '../panel/draw-session';
import { stroked, withEnd } from '../rules/drawing';
import { plainGround } from './ground';
import { MazeScene } from './maze-scene';

export class DrawScene extends MazeScene {
  constructor(private readonly session: DrawSession) {
    super(session.viewport);
  }

  protected setUp(): void {
    const { session } = this;
    const toggle = () => {
      const at = this.moveCursor(0, 0);
      session.commit(stroked(session.maze, at, at, 1 - session.maze.walls[this.cellOf(at)]));
    };
    const put = (which: 'start' | 'end') => () =>
      session.commit(withEnd(session.maze, which, this.cellOf(this.moveCursor(0, 0))));
    this.bind(
      {
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        ...undoShortcuts(session.history),
        Space: toggle,
        Enter: toggle,
        s: put('start'),
        e: put('end'),
      },
      (pointer) => this.begin(pointer),
    );
    this.own(session.followWay());
  }

  protected draw(): void {
    const { maze, way, cursor } = this.session;
    this.drawMaze({
      maze,
      ground: plainGround(maze),
      way: way.value === 'none' ? undefined : way.value,
    });
    const { box, scale } = this.viewport;
    if (cursor.value)
      this.view.over.box(
        square(box.x + cursor.value.x * scale, box.y + cursor.value.y * scale, scale),
        3,
        { stroke: palette.value.crayons[1], width: 3 },
      );
  }

  private cellOf({ x, y }: Point): number {
    return y * this.session.maze.width + x;
  }

  private within({ x, y }: Point): Point {
    const { width, height } = this.session.maze;
    return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  }

  private moveCursor(dx: number, dy: number): Point {
    const { x, y } = this.session.cursor.value ?? { x: 0, y: 0 };
    const at = (this.session.cursor.value = this.within({ x: x + dx, y: y + dy }));
    this.viewport.reveal({ x: at.x + 0.5, y: at.y + 0.5 });
    return at;
  }

  /** The right button erases, and an end is moved by dragging it. */
  private begin(start: Pointer): BoardDrag | undefined {
    const { session, viewport } = this;
    const first = viewport.cellAt(start);
    if (!first || session.tool.value === 'pan' || start.buttons === MIDDLE) return undefined;
    const before = session.maze;
    const end = (['start', 'end'] as const).find((which) => before[which] === this.cellOf(first));
    const wall = Number(session.tool.value === 'wall' && start.buttons !== RIGHT);
    let last = first;
    const move = (to: Point) => {
      const at = this.within(viewport.toGrid(to));
      if (session.draft.value && this.cellOf(at) === this.cellOf(last)) return;
      session.draft.value = end
        ? withEnd(before, end, this.cellOf(at))
        : stroked(session.maze, last, at, wall);
      last = at;
    };
    session.cursor.value = undefined;
    move(start);
    return {
      holds: true,
      move,
      end: () => session.commit(),
      cancel: () => (session.draft.value = undefined),
    };
  }
}
