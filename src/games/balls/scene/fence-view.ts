import { inset } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { View } from '../../../stage/scene';
import type { Ground } from '../art/ground';
import type { FenceMode } from '../modes/fence';
import type { Field } from '../rules/fence/field';
import { canStart, finishedWallBox, wallBox } from '../rules/fence/walls';
import type { BallsScene } from './balls-scene';
import { GroundPicture } from './fence-ground';
import { FenceInput } from './fence-input';
import { FieldLayout, spaceIn } from './field-layout';
import { WallEffects } from './wall-effects';

/** Draws the field and its walls, in the levels and in Endless. */
export abstract class FenceView<Setup, State extends Field> implements View {
  private layout?: FieldLayout;
  protected readonly space = spaceIn(() => this.layout);
  private readonly clock = new StepClock();
  private readonly ground = new GroundPicture(this.scene);
  private readonly effects = new WallEffects(this.scene, this.space);
  private readonly input = new FenceInput(this.scene, this.mode, () => this.layout);

  constructor(
    protected readonly scene: BallsScene,
    protected readonly mode: FenceMode<Setup, State>,
  ) {}

  protected abstract sceneryOf(field: State): Pick<Ground, 'land' | 'pillars'>;
  /** `fraction` is how far through the last step the balls are drawn. */
  protected abstract drawOnTop(field: State, layout: FieldLayout, fraction: number): void;

  draw(elapsed: number): void {
    this.advance(elapsed);
    const { area, floor } = this.scene;
    const field = this.mode.shown;
    this.effects.follow(field);
    const layout = new FieldLayout(inset(area, 10), field.world.bounds, area.height > area.width);
    this.layout = layout;
    layout.drawBorder(floor);
    const { grid, filled } = field;
    this.ground.draw({ grid, filled, ...this.sceneryOf(field) }, layout, this.effects.flood);
    this.drawWalls(field, layout);
    this.effects.draw(layout);
    this.drawOnTop(field, layout, this.clock.fraction);
    this.scene.publish(layout.view);
  }

  private advance(elapsed: number): void {
    const { mode, effects } = this;
    const { session } = mode;
    // A wall may break in its very first step, so the effects must see it before that step.
    effects.follow(mode.shown);
    if (!session.isRunning) return;
    for (let due = this.clock.due(elapsed, STEPS_PER_SECOND); due > 0 && !session.isOver; due--) {
      mode.step();
      effects.follow(mode.shown);
    }
    this.scene.redraw();
  }

  private drawWalls(field: State, layout: FieldLayout): void {
    const { accent, crayons, ink } = palette.value;
    const { marks } = this.scene;
    const { grid, growing } = field;
    if (growing) {
      const box = wallBox(grid, growing, growing.back ?? 0.5, growing.forth ?? 0.5);
      marks.box(inset(layout.box(box), 1), 5, { fill: crayons[1], stroke: ink });
    }
    const plan = this.mode.session.isOver ? undefined : this.input.plan;
    if (!plan) return;
    if (canStart(field, plan))
      marks.box(layout.box(finishedWallBox(field, plan)), 3, { fill: accent, alpha: 0.14 });
    marks.box(layout.box(wallBox(grid, plan, 0.5, 0.5)), 3, { stroke: accent });
  }
}
