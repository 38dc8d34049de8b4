import { inset } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { View } from '../../../stage/scene';
import type { Ground } from '../art/ground';
import type { Fencing } from '../modes/fencing';
import { boxOf, canStart, wholeWall, type Yard } from '../rules/fence/yard';
import type { BallsScene } from './balls-scene';
import { FenceEffects } from './fence-effects';
import { GroundPicture } from './fence-ground';
import { FenceInput } from './fence-input';
import { Frame, spaceIn } from './frame';

/** The field and its walls, in the levels and in Endless. */
export abstract class FencingView<Game extends Yard, Log> implements View {
  private frame?: Frame;
  protected readonly space = spaceIn(() => this.frame);
  private readonly clock = new StepClock();
  private readonly ground = new GroundPicture(this.scene);
  private readonly effects = new FenceEffects(this.scene, this.space);
  private readonly input = new FenceInput(this.scene, this.fencing, () => this.frame);

  constructor(
    protected readonly scene: BallsScene,
    private readonly fencing: Fencing<Game, Log>,
  ) {}

  protected abstract sceneryOf(game: Game): Pick<Ground, 'land' | 'pillars'>;
  /** `fraction` is how far through the last step the balls are drawn. */
  protected abstract drawOnTop(game: Game, frame: Frame, fraction: number): void;

  draw(elapsed: number): void {
    this.advance(elapsed);
    const { area, floor } = this.scene;
    const game = this.fencing.shown;
    this.effects.follow(game);
    const frame = new Frame(inset(area, 10), game.world.bounds, area.height > area.width);
    this.frame = frame;
    frame.drawBorder(floor);
    const { grid, filled } = game;
    this.ground.draw({ grid, filled, ...this.sceneryOf(game) }, frame, this.effects.flood);
    this.drawWalls(game, frame);
    this.effects.draw(frame);
    this.drawOnTop(game, frame, this.clock.fraction);
    this.scene.publish(frame.view);
  }

  private advance(elapsed: number): void {
    const { fencing, effects } = this;
    const { session } = fencing;
    // A wall may break in its very first step.
    effects.follow(fencing.shown);
    if (session.replay.value?.advance(elapsed)) this.scene.redraw();
    if (!session.isRunning) return;
    for (let due = this.clock.due(elapsed, STEPS_PER_SECOND); due > 0 && !session.isOver; due--) {
      fencing.step();
      effects.follow(fencing.shown);
    }
    this.scene.redraw();
  }

  private drawWalls(game: Game, frame: Frame): void {
    const { accent, crayons, ink } = palette.value;
    const { marks } = this.scene;
    const { grid, growing } = game;
    if (growing) {
      const box = boxOf(grid, growing, growing.back ?? 0.5, growing.forth ?? 0.5);
      marks.box(inset(frame.box(box), 1), 5, { fill: crayons[1], stroke: ink });
    }
    const plan = this.fencing.session.isOver ? undefined : this.input.plan;
    if (!plan) return;
    if (canStart(game, plan.column, plan.row))
      marks.box(frame.box(wholeWall(game, plan)), 3, { fill: accent, alpha: 0.14 });
    marks.box(frame.box(boxOf(grid, plan, 0.5, 0.5)), 3, { stroke: accent });
  }
}
