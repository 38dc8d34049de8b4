import Phaser from 'phaser';
import { contains, inset, type Box, type Point } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { onShortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { palette } from '../../../platform/theme';
import { LEFT, onDrags } from '../../../stage/pointers';
import { Ripples } from '../../../stage/ripples';
import type { View } from '../../../stage/scene';
import type { ClassicMode } from '../modes/classic';
import { BoxPhysics, type Hit } from '../rules/classic/box-physics';
import { reshape, STEPS_PER_SECOND, type Ball } from '../rules/classic/classic';
import type { BallsScene } from './balls-scene';
import { FieldLayout } from './field-layout';
import { imageOf } from './images';

const { World, Body } = Phaser.Physics.Arcade;

/** How long an overlap stays lit. It is counted in steps, so that the light stays on during a pause. */
const GLOW_STEPS = 60;

export class ClassicView implements View {
  private readonly clock = new StepClock();
  private readonly ripples = new Ripples(this.scene);
  private readonly boxes: BoxPhysics<Phaser.Physics.Arcade.Body>;
  private glows: { overlap: Box; age: number }[] = [];
  private layout?: FieldLayout;

  constructor(
    private readonly scene: BallsScene,
    private readonly mode: ClassicMode,
  ) {
    const world = new World(scene, { useTree: false });
    this.boxes = new BoxPhysics<Phaser.Physics.Arcade.Body>(world, () => new Body(world));
    onDrags(scene, (pointer) => {
      if (pointer.buttons === LEFT && this.layout) this.addOrRemoveAt(pointer, this.layout);
      return undefined;
    });
    scene.own(
      onShortcuts({
        '+': () => mode.add(),
        '=': () => mode.add(),
        '-': () => mode.remove(),
        b: () => mode.setup.patch({ showBoxes: !mode.setup.value.showBoxes }),
        Space: () => mode.session.togglePause(),
        p: () => mode.session.togglePause(),
      }),
      () => world.destroy(),
    );
  }

  draw(elapsed: number): void {
    const { court } = this.mode;
    const { accent, crayons } = palette.value;
    const room = inset(this.scene.area, 10);
    reshape(court, Math.max(1, room.width) / Math.max(1, room.height));
    const layout = (this.layout = new FieldLayout(room, court));
    this.scene.publish(layout.view);
    this.advance(elapsed, layout);
    layout.drawBorder(this.scene.floor);
    court.balls.forEach((ball) => this.drawBall(ball, layout));
    this.ripples.draw(this.scene.marks);
    if (!this.mode.setup.value.showBoxes) return;
    for (const ball of court.balls)
      this.scene.marks.box(layout.box(ball), 0, { stroke: accent, width: 1.5 });
    for (const { overlap, age } of this.glows) {
      const alpha = 1 - age / GLOW_STEPS;
      this.scene.marks.box(inset(layout.box(overlap), -6), 5, {
        fill: crayons[2],
        alpha: 0.8 * alpha,
      });
      this.scene.marks.box(inset(layout.box(overlap), -1), 0, { fill: crayons[0], alpha });
    }
  }

  private advance(elapsed: number, layout: FieldLayout): void {
    const { speed, paused } = this.mode.setup.value;
    if (paused) return;
    const { court } = this.mode;
    for (let due = this.clock.due(elapsed, STEPS_PER_SECOND); due > 0; due--) {
      this.glows = this.glows.filter((glow) => ++glow.age < GLOW_STEPS);
      this.boxes.step(court, speed, (hit) => this.onHit(hit, layout));
    }
    this.mode.hits.value = court.hits;
    this.scene.redraw();
  }

  private onHit(hit: Hit, layout: FieldLayout): void {
    if (hit.kind === 'border') return playSound('thud', { volume: 0.25, pitch: 1.3 });
    this.glows.push({ overlap: hit.overlap, age: 0 });
    playSound('knock', { volume: 0.4 });
    const { x, y, width, height } = layout.box(hit.overlap);
    if (!this.mode.setup.value.showBoxes)
      this.ripples.add(
        { x: x + width / 2, y: y + height / 2 },
        palette.value.accent,
        26 * layout.scale,
      );
  }

  private drawBall(ball: Ball, layout: FieldLayout): void {
    const image = imageOf(this.mode.pictures, ball.picture);
    if (!image) return;
    const box = layout.box(ball);
    const picture = this.scene.pictures.picture(
      `${ball.picture} ${ball.width} ${ball.height}`,
      box,
      (brush) => brush.drawImage(image, 0, 0, box.width, box.height),
    );
    this.scene.floor.put(picture, box.x + box.width / 2, box.y + box.height / 2);
  }

  private addOrRemoveAt(pointer: Point, layout: FieldLayout): void {
    const { scale } = layout;
    const at = layout.toField(pointer);
    const ball = this.mode.court.balls.find((each) => contains(each, at.x, at.y, 6 / scale));
    if (ball) this.mode.remove(ball);
    else this.mode.add(at);
    this.ripples.add(pointer, palette.value.accent, 60 * scale);
  }
}
