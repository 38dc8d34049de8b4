import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { drawNameTag } from '../../../stage/name-tag';
import { TUCKED } from '../art/turtle';
import { Simulation } from '../rules/physics/simulation';
import type { PlayedShot } from '../rules/room/table';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';

/** The rival's turtle in golf. It plays each of its shots when the player plays theirs. */
export class Ghost {
  private readonly table = new Simulation();
  private readonly clock = new StepClock();
  /** The first shot of the hole that is being shown. */
  private firstShot?: PlayedShot;
  private played = 0;
  private heading = 0;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly alpha = 0.7,
  ) {}

  /** `shots` are the rival's shots on this hole, and `due` is how many of them the player may have seen by now. */
  draw(shots: PlayedShot[], due: number, name: string, elapsed: number): void {
    const { scene, table } = this;
    const { world } = table;
    if (shots[0] !== this.firstShot || due < this.played) {
      this.firstShot = shots[0];
      this.played = Math.min(due, shots.length);
      const { layout, positions } =
        this.played > 0 ? shots[this.played - 1].after : shots[0].before;
      table.load(layout, positions);
    }
    const next = this.played < due && !table.isMoving ? shots.at(this.played) : undefined;
    if (next) {
      table.load(next.before.layout, next.before.positions).shoot(next.shot);
      this.played++;
    }
    if (table.isMoving) scene.redraw();
    for (
      let steps = this.clock.due(elapsed, STEPS_PER_SECOND);
      steps > 0 && table.isMoving;
      steps--
    )
      table.step();

    const disc = table.discOf(0);
    const isMoving = table.isMoving;
    if (isMoving) this.heading = Math.atan2(world.vy(disc), world.vx(disc));
    const at = isMoving ? world.between(disc, this.clock.fraction) : table.positions[0];
    const size = table.turtles[0].sunk ? 0.7 : 1;
    scene.table
      .drawTurtle(scene.drawing, at, this.heading, 'pink', isMoving ? TUCKED : 0, { size })
      .setAlpha(this.alpha);
    const { x, y } = scene.table.toScreen(at);
    if (this.played === 0 || name === '') return;
    const { zoom, scale } = scene.table;
    const above = { x, y: y - 12 * zoom - 1.6 * TURTLE_RADIUS * scale };
    drawNameTag(scene.marks, scene.area, name, above, 13 * zoom);
  }

  /** For a rival who plays now. Each shot rolls as it comes, and the first one too. */
  drawLive(shots: PlayedShot[], name: string, elapsed: number): void {
    if (shots[0] !== this.firstShot) this.scene.redraw();
    this.draw(shots, shots.length - Number(shots[0] !== this.firstShot), name, elapsed);
  }
}
