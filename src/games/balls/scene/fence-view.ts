import { inset, type Box } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import type { View } from '../../../stage/scene';
import type { Ground } from '../art/ground';
import type { FenceMode } from '../modes/fence';
import { percentFilled, type Field } from '../rules/fence/field';
import { canStart, finishedWallBox, wallBox } from '../rules/fence/walls';
import type { BallsScene } from './balls-scene';
import { GroundPicture } from './fence-ground';
import { FenceInput } from './fence-input';
import { FieldLayout, spaceIn } from './field-layout';
import { GoalMeter } from './goal-meter';
import { WallEffects } from './wall-effects';

/** The border around the field, in the field's units. Its upper side holds the meter. An upright screen may deepen it. */
const RIM = { side: 26, narrowSide: 14, top: 36, bottom: 24, mostExtra: 70 };
/** The CSS pixels between the border and the edge of the canvas. */
const MARGIN = 3;

/** Makes the field and its border fill the canvas in one direction. */
function layOut(area: Box, bounds: Box): { layout: FieldLayout; frame: Box } {
  const turned = area.height > area.width;
  const room = inset(area, MARGIN);
  const side = turned ? RIM.narrowSide : RIM.side;
  const [across, down] = turned ? [bounds.height, bounds.width] : [bounds.width, bounds.height];
  const leastHeight = down + RIM.top + RIM.bottom;
  const scale = Math.max(
    0.01,
    Math.min(room.width / (across + 2 * side), room.height / leastHeight),
  );
  const extra = turned ? Math.min(RIM.mostExtra, (room.height / scale - leastHeight) / 2) : 0;
  const width = (across + 2 * side) * scale;
  const height = (leastHeight + 2 * extra) * scale;
  const frame = { x: (area.width - width) / 2, y: (area.height - height) / 2, width, height };
  const field = {
    x: frame.x + side * scale,
    y: frame.y + (RIM.top + extra) * scale,
    width: across * scale,
    height: down * scale,
  };
  return { layout: new FieldLayout(field, bounds, turned), frame };
}

/** Draws the field and its walls, in the levels and in Endless. */
export abstract class FenceView<Setup, State extends Field> implements View {
  private layout?: FieldLayout;
  protected readonly space = spaceIn(() => this.layout);
  private readonly clock = new StepClock();
  private readonly ground = new GroundPicture(this.scene);
  private readonly meter = new GoalMeter(this.scene);
  private readonly effects = new WallEffects(this.scene, this.space);
  private readonly input = new FenceInput(this.scene, this.mode, () => this.layout);

  constructor(
    protected readonly scene: BallsScene,
    protected readonly mode: FenceMode<Setup, State>,
  ) {}

  protected abstract sceneryOf(field: State): Pick<Ground, 'land' | 'pillars'>;
  /** The percent to fill. */
  protected abstract goalOf(field: State): number;
  /** `fraction` is how far through the last step the balls are drawn. */
  protected abstract drawOnTop(field: State, layout: FieldLayout, fraction: number): void;

  draw(elapsed: number): void {
    this.advance(elapsed);
    const field = this.mode.shown;
    this.effects.follow(field);
    const { grid, filled, world } = field;
    const { layout, frame } = layOut(this.scene.area, world.bounds);
    this.layout = layout;
    this.scene.placeBoard(frame);
    const ground = { grid, filled, ...this.sceneryOf(field) };
    this.ground.drawBackdrop(ground, layout, frame);
    this.ground.draw(ground, layout, this.effects.flood);
    this.meter.draw(percentFilled(field), this.goalOf(field), layout.box(world.bounds), layout);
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
      // The orange ground under it tells a wall that can still break from one that is finished.
      marks.box(inset(layout.box(box), 1), 0, { fill: crayons[1], stroke: ink });
      const isUpright = growing.upright !== layout.turned;
      this.ground.drawWall(this.sceneryOf(field).land, grid, layout, layout.box(box), isUpright);
    }
    const plan = this.mode.session.isOver ? undefined : this.input.plan;
    if (!plan) return;
    if (canStart(field, plan))
      marks.box(layout.box(finishedWallBox(field, plan)), 0, { fill: accent, alpha: 0.2 });
    const width = Math.max(2, 1.5 * layout.scale);
    marks.box(layout.box(wallBox(grid, plan, 0.5, 0.5)), 0, { stroke: accent, width });
  }
}
