import { signal } from '@preact/signals';
import { blend } from '../../../core/colours';
import { clamp, distance, inset, type Box, type Point } from '../../../core/geometry';
import { StepClock } from '../../../core/steps';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { paintBox, paintLine } from '../../../platform/brush';
import { arrows, onShortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { identityOf } from '../../../stage/identity';
import { onDrags, onHover, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import type { Motion, View } from '../../../stage/scene';
import type { FenceMode } from '../modes/fence';
import { boxOf, canGrow, FIELD, roomFor, type Fence } from '../rules/fence';
import { drawBalls } from './ball-painter';
import type { BallsScene } from './balls-scene';
import { Frame } from './frame';

const SWIPE = 14;

export class FenceView implements View {
  private readonly clock = new StepClock();
  /** A column and a row. */
  private readonly cursor = signal<Point | undefined>();
  private frame?: Frame;
  private broken?: { box: Box; fade: Motion };

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: FenceMode,
  ) {
    onHover(scene, (at) => (this.cursor.value = at && this.cellAt(at)));
    onDrags(scene, (pointer) => this.begin(pointer));
    scene.own(
      onShortcuts({
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        ...arrows((dx, dy) => this.moveCursor(4 * dx, 4 * dy), 'Shift+'),
        Space: () => this.grow(this.moveCursor(0, 0)),
        Enter: () => mode.session.goOn(),
        r: () => mode.turn(),
        p: () => mode.session.togglePause(),
      }),
    );
  }

  draw(elapsed: number): void {
    const { mode } = this;
    if (mode.session.isRunning) {
      for (
        let due = this.clock.due(elapsed, STEPS_PER_SECOND);
        due > 0 && !mode.session.isOver;
        due--
      ) {
        const box = mode.step();
        if (box) this.broken = { box, fade: this.scene.tween(600) };
      }
      this.scene.redraw();
    }
    if (mode.session.replay.value?.advance(elapsed)) this.scene.redraw();

    const fence = mode.shown;
    const { width, height } = this.scene.area;
    const frame = (this.frame = new Frame(
      inset(this.scene.area, 10),
      fence.world.bounds,
      height > width,
    ));
    const { accent, bad, crayons } = palette.value;
    frame.drawBorder(this.scene.floor);
    this.drawFilled(fence, frame);
    const { growing } = fence;
    const cursor = mode.session.isOver ? undefined : this.cursor.value;
    if (growing)
      this.scene.marks.box(
        inset(frame.box(boxOf(growing, growing.back ?? 0.5, growing.forth ?? 0.5)), 1),
        5,
        { fill: crayons[1], stroke: palette.value.ink },
      );
    if (cursor) {
      const plan = {
        column: cursor.x,
        row: cursor.y,
        upright: this.isUpright,
      };
      if (canGrow(fence, cursor.x, cursor.y))
        this.scene.marks.box(
          frame.box(boxOf(plan, roomFor(fence, plan, -1), roomFor(fence, plan, 1))),
          3,
          { fill: accent, alpha: 0.14 },
        );
      this.scene.marks.box(frame.box(boxOf(plan, 0.5, 0.5)), 3, { stroke: accent });
    }
    if (this.broken && this.broken.fade.value < 1)
      this.scene.marks.box(frame.box(this.broken.box), 5, {
        fill: bad,
        alpha: 1 - this.broken.fade.value,
      });
    drawBalls(this.scene, this.scene.marks, frame, {
      world: fence.world,
      fraction: this.clock.fraction,
      look: 'pictures',
      album: mode.album,
    });

    this.scene.publish(frame.view);
  }

  /** The next wall's direction in the field, which may be turned on the screen. */
  private get isUpright(): boolean {
    return (this.mode.direction.value === 'upright') !== this.frame?.turned;
  }

  private drawFilled({ world }: Fence, frame: Frame): void {
    const whole = frame.box(world.bounds);
    const picture = this.scene.pictures.picture(
      'filled',
      whole,
      (brush) => {
        const { card, accent } = palette.value;
        const local = (box: Box) => ({ ...box, x: box.x - whole.x, y: box.y - whole.y });
        for (const wall of world.rectangles)
          paintBox(brush, inset(local(frame.box(wall)), -0.4), 0, {
            fill: blend(card, accent, 0.4),
          });
        brush.globalCompositeOperation = 'source-atop';
        for (let x = -whole.height; x < whole.width; x += 12)
          paintLine(brush, [x, whole.height, x + whole.height, 0], {
            stroke: accent,
            width: 2,
            alpha: 0.5,
          });
      },
      identityOf(world.rectangles),
    );
    this.scene.floor.place(picture, whole.x, whole.y);
  }

  private cellAt(at: Point): Point | undefined {
    const place = this.frame?.toField(at);
    return place && { x: Math.floor(place.x / FIELD.cell), y: Math.floor(place.y / FIELD.cell) };
  }

  private moveCursor(dx: number, dy: number): Point {
    const { x, y } = this.cursor.value ?? { x: FIELD.columns / 2, y: FIELD.rows / 2 };
    const [across, down] = this.frame?.turned ? [dy, dx] : [dx, dy];
    return (this.cursor.value = {
      x: clamp(x + across, 0, FIELD.columns - 1),
      y: clamp(y + down, 0, FIELD.rows - 1),
    });
  }

  private grow(cell: Point | undefined): void {
    if (cell) this.mode.grow(cell.x, cell.y, this.isUpright);
  }

  /** A mouse builds at once. A finger builds in the direction that it swipes, or on lifting. */
  private begin(start: Pointer): Drag | undefined {
    if (start.buttons === RIGHT) this.mode.turn();
    else if (!start.touch) this.grow((this.cursor.value = this.cellAt(start)));
    let waiting = start.touch;
    const end = () => {
      if (waiting) this.grow(this.cellAt(start));
      waiting = false;
    };
    const move = (to: Pointer) => {
      if (!waiting || distance(start, to) < SWIPE) return;
      this.mode.direction.value =
        Math.abs(to.y - start.y) > Math.abs(to.x - start.x) ? 'upright' : 'across';
      end();
    };
    return { move, end };
  }
}
