import { signal } from '@preact/signals';
import { blend } from '../../../core/colours';
import { clamp, distance, inset, type Box, type Point } from '../../../core/geometry';
import { StepClock } from '../../../core/steps';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { arrows, onShortcuts } from '../../../platform/keys';
import { paintBox, paintLine } from '../../../stage/brush';
import { drawConfetti } from '../../../stage/confetti';
import { identityOf } from '../../../stage/identity';
import type { Layer } from '../../../stage/layer';
import { onDrags, onHover, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import { palette } from '../../../ui/theme';
import type { FenceSession } from '../panel/fence-session';
import { boxOf, canGrow, FIELD, roomFor, type Fence } from '../rules/fence';
import { drawBalls } from './ball-painter';
import { Frame } from './frame';

const SWIPE = 14;

export class FenceScene extends StageScene {
  private readonly clock = new StepClock();
  /** A column and a row. */
  private readonly cursor = signal<Point | undefined>();
  private frame?: Frame;
  private floor!: Layer;
  private pieces!: Layer;
  private top!: Layer;

  constructor(private readonly session: FenceSession) {
    super('balls');
  }

  protected setUp(): void {
    const { session } = this;
    [this.floor, this.pieces, this.top] = [this.layer(), this.layer(), this.layer()];
    this.own(
      session.open(),
      onHover(this.canvas, (at) => (this.cursor.value = at && this.cellAt(at))),
      onDrags(this.canvas, (pointer) => this.begin(pointer)),
      onShortcuts({
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        ...arrows((dx, dy) => this.moveCursor(4 * dx, 4 * dy), 'Shift+'),
        Space: () => this.grow(this.moveCursor(0, 0)),
        Enter: () => session.proceed(),
        r: () => session.turn(),
        p: () => session.togglePause(),
      }),
    );
  }

  protected draw(elapsed: number): void {
    const { session } = this;
    if (session.isMoving) {
      for (let due = this.clock.due(elapsed, STEPS_PER_SECOND); due > 0; due--) session.step();
      this.redraw();
    }
    const { fence } = session;
    const { width, height } = this.area;
    const frame = (this.frame = new Frame(
      inset(this.area, 10),
      fence.world.bounds,
      height > width,
    ));
    const { accent, bad, crayons } = palette.value;
    frame.drawBorder(this.floor);
    this.drawFilled(fence, frame);
    const { growing } = fence;
    const cursor = this.cursor.value;
    if (growing)
      this.pieces.box(
        inset(frame.box(boxOf(growing, growing.back ?? 0.5, growing.forth ?? 0.5)), 1),
        5,
        { fill: crayons[1], stroke: palette.value.ink },
      );
    if (cursor) {
      const plan = {
        column: cursor.x,
        row: cursor.y,
        upright: session.upright.value !== frame.turned,
      };
      if (canGrow(fence, cursor.x, cursor.y))
        this.pieces.box(
          frame.box(boxOf(plan, roomFor(fence, plan, -1), roomFor(fence, plan, 1))),
          3,
          { fill: accent, alpha: 0.14 },
        );
      this.pieces.box(frame.box(boxOf(plan, 0.5, 0.5)), 3, { stroke: accent });
    }
    const fade = session.broken ? 1 - this.progress(session.broken.at, 600) : 0;
    if (session.broken && fade > 0)
      this.pieces.box(frame.box(session.broken.box), 5, { fill: bad, alpha: fade });
    drawBalls(this, this.pieces, frame, fence.world, this.clock.fraction, 'pictures');
    drawConfetti(this, this.top, session.clearedAt);
    this.publish(frame.view);
  }

  private drawFilled({ world }: Fence, frame: Frame): void {
    const whole = frame.box(world.bounds);
    const picture = this.pictures.picture(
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
    this.floor.place(picture, whole.x, whole.y);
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
    if (cell) this.session.grow(cell.x, cell.y, this.session.upright.value !== this.frame?.turned);
  }

  /** A mouse builds at once. A finger builds in the direction that it swipes, or on lifting. */
  private begin(start: Pointer): Drag | undefined {
    if (start.buttons === RIGHT) this.session.turn();
    else if (!start.touch) this.grow((this.cursor.value = this.cellAt(start)));
    let waiting = start.touch;
    const end = () => {
      if (waiting) this.grow(this.cellAt(start));
      waiting = false;
    };
    const move = (to: Pointer) => {
      if (!waiting || distance(start, to) < SWIPE) return;
      this.session.upright.value = Math.abs(to.y - start.y) > Math.abs(to.x - start.x);
      end();
    };
    return { move, end };
  }
}
