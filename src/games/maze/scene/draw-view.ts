import { signal } from '@preact/signals';
import { clamp, type Point } from '../../../core/geometry';
import { square } from '../../../platform/brush';
import { arrows, undoShortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import type { BoardDrag } from '../../../stage/gestures';
import { MIDDLE, RIGHT, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { DrawMode } from '../modes/draw';
import { withStroke, withEnd } from '../rules/editing';
import { plainGround } from './ground';
import type { MazeScene } from './maze-scene';

export class DrawView implements View {
  private readonly cursor = signal<Point | undefined>();

  constructor(
    private readonly scene: MazeScene,
    private readonly mode: DrawMode,
  ) {
    const toggle = () => {
      const at = this.moveCursor(0, 0);
      mode.commit(withStroke(mode.maze, at, at, 1 - mode.maze.walls[this.cellOf(at)]));
    };
    const put = (which: 'start' | 'end') => () =>
      mode.commit(withEnd(mode.maze, which, this.cellOf(this.moveCursor(0, 0))));
    scene.bind(
      {
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        ...undoShortcuts(mode.session.history),
        Space: toggle,
        Enter: toggle,
        s: put('start'),
        e: put('end'),
      },
      (pointer) => this.begin(pointer),
    );
  }

  draw(): void {
    const { maze, path } = this.mode;
    const { cursor } = this;
    this.scene.drawMaze({
      maze,
      ground: plainGround(maze),
      path: path.value === 'none' ? undefined : path.value,
    });
    const { box, scale } = this.scene.viewport;
    if (cursor.value)
      this.scene.painter.over.box(
        square(box.x + cursor.value.x * scale, box.y + cursor.value.y * scale, scale),
        3,
        { stroke: palette.value.crayons[1], width: 3 },
      );
  }

  private cellOf({ x, y }: Point): number {
    return y * this.mode.maze.width + x;
  }

  private within({ x, y }: Point): Point {
    const { width, height } = this.mode.maze;
    return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  }

  private moveCursor(dx: number, dy: number): Point {
    const { x, y } = this.cursor.value ?? { x: 0, y: 0 };
    const at = (this.cursor.value = this.within({ x: x + dx, y: y + dy }));
    this.scene.viewport.reveal({ x: at.x + 0.5, y: at.y + 0.5 });
    return at;
  }

  /** The right button erases, and an end is moved by dragging it. */
  private begin(start: Pointer): BoardDrag | undefined {
    const { mode } = this;
    const { viewport } = this.scene;
    const first = viewport.cellAt(start);
    if (!first || mode.tool.value === 'pan' || start.buttons === MIDDLE) return undefined;
    const before = mode.maze;
    const end = (['start', 'end'] as const).find((which) => before[which] === this.cellOf(first));
    const wall = Number(mode.tool.value === 'wall' && start.buttons !== RIGHT);
    let last = first;
    const move = (to: Point) => {
      const at = this.within(viewport.toGrid(to));
      if (mode.draft.value && this.cellOf(at) === this.cellOf(last)) return;
      mode.draft.value = end
        ? withEnd(before, end, this.cellOf(at))
        : withStroke(mode.maze, last, at, wall);
      last = at;
    };
    this.cursor.value = undefined;
    move(start);
    return {
      holds: true,
      move,
      end: () => mode.commit(),
      cancel: () => (mode.draft.value = undefined),
    };
  }
}
