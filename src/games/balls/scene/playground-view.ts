import { effect, signal } from '@preact/signals';
import { clamp, inset, type Box, type Point } from '../../../core/geometry';
import { say } from '../../../core/language/phrase';
import type { World } from '../../../physics/world';
import { square } from '../../../platform/brush';
import { arrows, onShortcuts } from '../../../platform/keys';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { onTilt } from '../../../platform/tilt';
import { onDrags } from '../../../stage/pointers';
import { Ripples } from '../../../stage/ripples';
import type { View } from '../../../stage/scene';
import type { PlaygroundMode } from '../modes/playground';
import type { HitTests } from '../rules/playground/hit-tests';
import { BRICK } from '../rules/playground/playground';
import { drawBalls } from './ball-painter';
import type { BallsScene } from './balls-scene';
import { drawBinomial } from './binomial-curve';
import { FieldLayout, spaceIn } from './field-layout';
import { figureSizeOn } from './figure-size';
import { HitTestOverlay } from './hit-test-overlay';
import { LabClock } from './lab-clock';
import { PlaygroundPointers } from './playground-pointers';
import { Trails } from './trails';
import { drawArrows } from './velocity-arrows';

/** The height of a caption, as a multiple of the size of its text. */
const CAPTION = 1.7;
/** Creating thousands of sprites in one frame would stall a slow device, so only this many more discs appear in each. */
const NEW_DISCS_PER_FRAME = 1000;

export class PlaygroundView implements View {
  private readonly clock = new LabClock(this.scene, this.mode);
  private readonly pointers = new PlaygroundPointers(this.mode);
  private readonly figureSize = figureSizeOn(this.scene.canvas);
  private readonly trails = new Trails();
  private readonly cursor = signal<Point | undefined>();
  private hitTestOverlay = new HitTestOverlay();
  private world?: World;
  private discsDrawn = 0;
  private layouts: FieldLayout[] = [];
  private readonly ripples = new Ripples(
    this.scene,
    spaceIn(() => this.layouts.at(0)),
  );

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: PlaygroundMode,
  ) {
    mode.afterStep = () => this.afterStep();
    mode.afterAdding = (at) => this.ripples.add(at, palette.value.accent, 3 * mode.playground.size);
    onDrags(scene, (pointer) => {
      this.cursor.value = undefined;
      const layout =
        this.layouts.filter(({ x, y }) => pointer.x >= x && pointer.y >= y).at(-1) ??
        this.layouts.at(0);
      return layout && this.pointers.begin(pointer, layout);
    });
    scene.own(
      () => (mode.afterStep = mode.afterAdding = undefined),
      effect(() => (mode.tilts.value ? onTilt((down) => mode.tilt(down)) : undefined)),
      onShortcuts({
        ...arrows((dx, dy) => this.moveCursor(dx, dy)),
        Enter: () => this.useTool(this.moveCursor(0, 0)),
        ...this.clock.shortcuts,
        t: () => mode.nextTool(),
      }),
    );
  }

  draw(elapsed: number): void {
    const { mode } = this;
    const { world, experiment, hitTests } = mode.playground;
    const view = mode.view.value;
    if (world !== this.world) {
      this.world = world;
      this.hitTestOverlay = new HitTestOverlay();
      this.trails.clear();
    }
    this.clock.advance(elapsed, () => {
      this.pointers.pull();
      mode.step();
    });
    this.discsDrawn = Math.min(world.count, this.discsDrawn + NEW_DISCS_PER_FRAME);
    if (this.discsDrawn < world.count) this.scene.redraw();
    const fraction = hitTests ? 1 : this.clock.fraction;
    this.layouts = (hitTests ? this.halves() : [inset(this.scene.area, 10)]).map(
      (room) => new FieldLayout(room, world.bounds),
    );
    for (const layout of this.layouts) {
      layout.drawBorder(this.scene.floor);
      for (const wall of world.rectangles)
        this.scene.floor.box(inset(layout.box(wall), -0.4), 0, { fill: palette.value.faint });
      if (view.trails) this.trails.draw(this.scene.floor, layout);
      drawBalls(this.scene, this.scene.floor, layout, {
        world,
        fraction,
        count: this.discsDrawn,
        look: view.look,
        pictures: mode.pictures,
      });
      if (experiment === 'galton')
        drawBinomial(this.scene.marks, layout, world, mode.playground.size);
      if (view.arrows) drawArrows(this.scene.marks, layout, world, fraction);
      const cursor = this.cursor.value;
      if (cursor)
        this.scene.marks.box(
          inset(layout.box(square(cursor.x - BRICK / 2, cursor.y - BRICK / 2, BRICK)), -3),
          4,
          { stroke: palette.value.accent, width: 3 },
        );
    }
    this.ripples.draw(this.scene.marks);
    if (hitTests) this.drawHitTests(world, hitTests);
    this.scene.publish(this.layouts[0].view);
  }

  private halves(): Box[] {
    const { width, height } = this.scene.area;
    const caption = CAPTION * this.figureSize.value;
    const size = width >= height ? { width: width / 2, height } : { width, height: height / 2 };
    return [0, 1].map((half) => {
      const room = inset(
        { x: half * (width - size.width), y: half * (height - size.height), ...size },
        8,
      );
      return { ...room, y: room.y + caption, height: room.height - caption };
    });
  }

  private drawHitTests(world: World, tests: HitTests): void {
    const [boxes, circles] = this.layouts;
    const { boxHits, circleHits } = tests;
    const size = this.figureSize.value;
    this.hitTestOverlay.draw(this.scene.marks, boxes, circles, world, tests);
    [
      say('balls.boxHits', { count: boxHits }),
      say('balls.circleHits', { count: circleHits }),
    ].forEach((caption, half) => {
      const { x, y, width } = this.layouts[half].box(world.bounds);
      this.scene.marks.text(
        t(caption),
        { x: x + width / 2, y: y - (CAPTION * size) / 2 - 2 },
        size,
        palette.value.ink,
        width,
      );
    });
  }

  private afterStep(): void {
    const { world, experiment, steps, size, hitTests } = this.mode.playground;
    if (this.mode.view.peek().trails) this.trails.record(world, steps, experiment === 'brownian');
    else this.trails.clear();
    if (hitTests) this.hitTestOverlay.record(hitTests);
    const { hardest, count } = world.hits;
    if (hardest > 1)
      playSound(world.hits.at(0).wall === undefined ? 'knock' : 'thud', {
        volume: Math.min(0.8, hardest / 22) / Math.sqrt(count),
        pitch: clamp(Math.sqrt(40 / size), 0.8, 2.4),
      });
  }

  private moveCursor(dx: number, dy: number): Point {
    const { width, height } = this.mode.playground.world.bounds;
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
    if (this.mode.tool.value === 'balls') this.mode.add(at);
    else this.mode.stroke(at, at);
  }
}
