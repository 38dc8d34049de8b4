import Phaser from 'phaser';
import { contains, inset, type Box, type Point } from '../../../core/geometry';
import { StepClock } from '../../../core/steps';
import { onShortcuts } from '../../../platform/keys';
import { playSound } from '../../../platform/sound';
import { autosave } from '../../../platform/storage';
import type { Layer } from '../../../stage/layer';
import { LEFT, onDrags } from '../../../stage/pointers';
import { Ripples } from '../../../stage/ripples';
import { StageScene } from '../../../stage/scene';
import { palette } from '../../../ui/theme';
import type { ClassicSession } from '../panel/classic-session';
import { imageOf } from '../panel/pictures';
import { BoxPhysics, type Hit } from '../rules/box-physics';
import { reshape, STEPS_PER_SECOND, type Ball } from '../rules/classic';
import { Frame } from './frame';

const { World, Body } = Phaser.Physics.Arcade;

/** In steps, so that a pause holds the light on. */
const GLOW_STEPS = 60;

export class ClassicScene extends StageScene {
  private readonly clock = new StepClock();
  private readonly ripples = new Ripples(this);
  private boxes!: BoxPhysics<Phaser.Physics.Arcade.Body>;
  private floor!: Layer;
  private marks!: Layer;
  private glows: { overlap: Box; age: number }[] = [];
  private frame!: Frame;

  constructor(private readonly session: ClassicSession) {
    super('balls');
  }

  protected setUp(): void {
    const { session } = this;
    const world = new World(this, { useTree: false });
    this.boxes = new BoxPhysics<Phaser.Physics.Arcade.Body>(world, () => new Body(world));
    [this.floor, this.marks] = [this.layer(), this.layer()];
    this.own(
      onDrags(this.canvas, (pointer) => {
        if (pointer.buttons === LEFT) this.poke(pointer);
        return undefined;
      }),
      onShortcuts({
        '+': () => session.add(),
        '=': () => session.add(),
        '-': () => session.remove(),
        b: () => session.setup.patch({ showBoxes: !session.setup.value.showBoxes }),
        Space: () => session.togglePause(),
        p: () => session.togglePause(),
      }),
      autosave(() => session.saved.save()),
      () => world.destroy(),
    );
  }

  protected draw(elapsed: number): void {
    const { court } = this.session;
    const { accent, crayons } = palette.value;
    const room = inset(this.area, 10);
    reshape(court, Math.max(1, room.width) / Math.max(1, room.height));
    this.frame = new Frame(room, court);
    this.publish(this.frame.view);
    this.advance(elapsed);
    this.frame.drawBorder(this.floor);
    court.balls.forEach((ball) => this.drawBall(ball));
    this.ripples.draw(this.marks);
    if (!this.session.setup.value.showBoxes) return;
    for (const ball of court.balls)
      this.marks.box(this.frame.box(ball), 0, { stroke: accent, width: 1.5 });
    for (const { overlap, age } of this.glows) {
      const alpha = 1 - age / GLOW_STEPS;
      this.marks.box(inset(this.frame.box(overlap), -6), 5, {
        fill: crayons[2],
        alpha: 0.8 * alpha,
      });
      this.marks.box(inset(this.frame.box(overlap), -1), 0, { fill: crayons[0], alpha });
    }
  }

  private advance(elapsed: number): void {
    const { speed, paused } = this.session.setup.value;
    if (paused) return;
    const { court } = this.session;
    for (let due = this.clock.due(elapsed, STEPS_PER_SECOND); due > 0; due--) {
      this.glows = this.glows.filter((glow) => ++glow.age < GLOW_STEPS);
      this.boxes.step(court, speed, (hit) => this.onHit(hit));
    }
    this.session.hits.value = court.hits;
    this.redraw();
  }

  private onHit(hit: Hit): void {
    if (hit.kind === 'border') return playSound('thud', { volume: 0.25, pitch: 1.3 });
    this.glows.push({ overlap: hit.overlap, age: 0 });
    playSound('knock', { volume: 0.4 });
    const { x, y, width, height } = this.frame.box(hit.overlap);
    if (!this.session.setup.value.showBoxes)
      this.ripples.add(
        { x: x + width / 2, y: y + height / 2 },
        palette.value.accent,
        26 * this.frame.scale,
      );
  }

  private drawBall(ball: Ball): void {
    const image = imageOf(ball.picture);
    if (!image) return;
    const box = this.frame.box(ball);
    const picture = this.pictures.picture(
      `${ball.picture} ${ball.width} ${ball.height}`,
      box,
      (brush) => brush.drawImage(image, 0, 0, box.width, box.height),
    );
    this.floor.put(picture, box.x + box.width / 2, box.y + box.height / 2);
  }

  private poke(pointer: Point): void {
    const { scale } = this.frame;
    const at = this.frame.toField(pointer);
    const ball = this.session.court.balls.find((each) => contains(each, at.x, at.y, 6 / scale));
    if (ball) this.session.remove(ball);
    else this.session.add(at);
    this.ripples.add(pointer, palette.value.accent, 60 * scale);
  }
}
