import { signal } from '@preact/signals';
import { clamp, distance, inset, type Point } from '../../../core/geometry';
import { StepClock } from '../../../core/steps';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { arrows, onShortcuts } from '../../../platform/keys';
import { palette } from '../../../platform/theme';
import { onDrags, onHover, RIGHT, type Drag, type Pointer } from '../../../stage/pointers';
import type { View } from '../../../stage/scene';
import type { FenceMode } from '../modes/fence';
import { boxOf, canGrow, FIELD, roomFor } from '../rules/fence';
import { drawBalls } from './ball-painter';
import type { BallsScene } from './balls-scene';
import { FenceEffects } from './fence-effects';
import { Ground } from './fence-ground';
import { Frame, spaceIn } from './frame';

const SWIPE = 14;

export class FenceView implements View {
  private readonly clock = new StepClock();
  /** A column and a row. */
  private readonly cursor = signal<Point | undefined>();
  private frame?: Frame;
  private readonly ground = new Ground(this.scene);
  private readonly effects = new FenceEffects(
    this.scene,
    spaceIn(() => this.frame),
  );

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
    // A wall may break in its very first step.
    this.effects.follow(mode.shown);
    if (mode.session.isRunning) {
      for (
        let due = this.clock.due(elapsed, STEPS_PER_SECOND);
        due > 0 && !mode.session.isOver;
        due--
      ) {
        mode.step();
        this.effects.follow(mode.shown);
      }
      this.scene.redraw();
    }
    if (mode.session.replay.value?.advance(elapsed)) this.scene.redraw();

    const fence = mode.shown;
    this.effects.follow(fence);
    const { width, height } = this.scene.area;
    const frame = (this.frame = new Frame(
      inset(this.scene.area, 10),
      fence.world.bounds,
      height > width,
    ));
    const { accent, crayons } = palette.value;
    frame.drawBorder(this.scene.floor);
    this.ground.draw(fence, frame, this.effects.flood);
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
    this.effects.draw(frame);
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
