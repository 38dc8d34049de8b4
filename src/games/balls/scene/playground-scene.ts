import { signal } from '@preact/signals';
import { clamp, inset, type Box, type Point } from '../../../core/geometry';
import { say } from '../../../core/phrase';
import { StepClock } from '../../../core/steps';
import { STEPS_PER_SECOND, type World } from '../../../physics/world';
import { arrows, onShortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import { square } from '../../../stage/brush';
import type { Layer } from '../../../stage/layer';
import { onDrags } from '../../../stage/pointers';
import { StageScene } from '../../../stage/scene';
import { palette } from '../../../ui/theme';
import type { PlaygroundSession } from '../panel/playground-session';
import { BRICK } from '../rules/playground';
import { drawBalls } from './ball-painter';
import { Frame } from './frame';
import { Hands } from './hands';
import { Comparison, drawArrows, Trails } from './overlays';

/** Physics gets this many milliseconds of a frame. Steps beyond that are dropped, and time slows. */
const BUDGET = 10;
const SLOW_MOTION = 0.15;
const CAPTION = 26;

export class PlaygroundScene extends StageScene {
  private readonly clock = new StepClock();
  private readonly hands: Hands;
  private readonly trails = new Trails();
  private readonly cursor = signal<Point | undefined>();
  private comparison = new Comparison();
  private world?: World;
  private frames: Frame[] = [];
  private floor!: Layer;
  private marks!: Layer;
  private lateFrames = 0;

  constructor(private readonly session: PlaygroundSession) {
    super('balls');
    this.hands = new Hands(session);
  }

  protected setUp(): void {
    const { session } = this;
    [this.floor, this.marks] = [this.layer(), this.layer()];
    this.own(
      session.open(() => this.afterStep()),
      onDrags(this.canvas, (pointer) => {
        this.cursor.value = undefined;
        const frame =
          this.frames.filter(({ x, y }) => pointer.x >= x && pointer.y >= y).at(-1) ??
          this.frames.at(0);
        return frame && this.hands.begin(pointer, frame);
      }),
      onShortcuts({
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        Enter: () => this.useTool(this.moveCursor(0, 0)),
        Space: () => session.togglePause(),
        '.': () => session.stepOnce(),
        s: () => session.view.patch({ slow: !session.view.value.slow }),
        t: () => session.nextTool(),
      }),
    );
  }

  protected draw(elapsed: number): void {
    const { session } = this;
    const { world, experiment } = session.playground;
    const view = session.view.value;
    if (world !== this.world) {
      this.world = world;
      this.comparison = new Comparison();
      this.trails.clear();
    }
    if (!view.paused) this.advance(elapsed * (view.slow ? SLOW_MOTION : 1));
    const compares = experiment === 'boxes';
    const fraction = view.paused || compares ? 1 : this.clock.fraction;
    this.frames = (compares ? this.halves() : [inset(this.area, 10)]).map(
      (room) => new Frame(room, world.bounds),
    );
    for (const frame of this.frames) {
      frame.drawBorder(this.floor);
      for (const wall of world.rectangles)
        this.floor.box(inset(frame.box(wall), -0.4), 0, { fill: palette.value.faint });
      if (view.trails) this.trails.draw(this.floor, frame);
      drawBalls(this, this.floor, frame, world, fraction, view.look);
      if (view.arrows) drawArrows(this.marks, frame, world, fraction);
      const cursor = this.cursor.value;
      if (cursor)
        this.marks.box(
          inset(frame.box(square(cursor.x - BRICK / 2, cursor.y - BRICK / 2, BRICK)), -3),
          4,
          { stroke: palette.value.accent, width: 3 },
        );
    }
    if (compares) this.drawComparison(world);
    this.publish(this.frames[0].view);
  }

  private halves(): Box[] {
    const { width, height } = this.area;
    const size = width >= height ? { width: width / 2, height } : { width, height: height / 2 };
    return [0, 1].map((half) => {
      const room = inset(
        { x: half * (width - size.width), y: half * (height - size.height), ...size },
        8,
      );
      return { ...room, y: room.y + CAPTION, height: room.height - CAPTION };
    });
  }

  private drawComparison(world: World): void {
    const [boxes, circles] = this.frames;
    const { boxHits, circleHits } = this.comparison.tests;
    this.comparison.draw(this.marks, boxes, circles, world);
    [
      say('balls.boxHits', { count: boxHits }),
      say('balls.circleHits', { count: circleHits }),
    ].forEach((caption, half) => {
      const { x, y, width } = this.frames[half].box(world.bounds);
      this.marks.text(
        t(caption),
        { x: x + width / 2, y: y - CAPTION / 2 - 2 },
        16,
        palette.value.ink,
        width,
      );
    });
  }

  private advance(elapsed: number): void {
    const deadline = performance.now() + BUDGET;
    let due = this.clock.due(elapsed, STEPS_PER_SECOND);
    for (; due > 0 && performance.now() < deadline; due--) {
      this.hands.pull();
      this.session.step();
    }
    this.lateFrames = clamp(this.lateFrames + (due > 0 ? 1 : -1), 0, 20);
    if (this.lateFrames % 20 === 0) this.session.slowed.value = this.lateFrames > 0;
    this.redraw();
  }

  private afterStep(): void {
    const { world, experiment, steps, size } = this.session.playground;
    if (this.session.view.peek().trails)
      this.trails.record(world, steps, experiment === 'brownian');
    else this.trails.clear();
    if (experiment === 'boxes') this.comparison.record(world);
    const { hardest, count } = world.hits;
    if (hardest > 1)
      playSound('knock', {
        volume: Math.min(0.8, hardest / 22) / Math.sqrt(count),
        pitch: clamp(Math.sqrt(40 / size), 0.8, 2.4),
      });
  }

  private moveCursor(dx: number, dy: number): Point {
    const { width, height } = this.session.playground.world.bounds;
    const { x, y } = this.cursor.value ?? {
      x: BRICK * (Math.floor(width / BRICK / 2) + 0.5),
      y: BRICK * (Math.floor(height / BRICK / 2) + 0.5),
    };
    return (this.cursor.value = {
      x: clamp(x + dx * BRICK, BRICK / 2, width - BRICK / 2),
      y: clamp(y + dy * BRICK, BRICK / 2, height - BRICK / 2),
    });
  }

  private useTool(at: Point): void {
    if (this.session.tool.value === 'balls') this.session.add(at);
    else this.session.stroke(at, at);
  }
}
