import { clamp } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import { TUCKED } from '../art/turtle';
import type { Shot } from '../rules/physics/shot';
import { Simulation } from '../rules/physics/simulation';
import type { Round } from '../rules/round/round';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';

interface GhostShot {
  shot: Shot;
  before: Round;
  after: Round;
}

/** The rival's turtle in golf. It plays each of its shots when the player plays theirs. */
export class Ghost {
  private readonly table = new Simulation();
  private readonly clock = new StepClock();
  /** The first shot of the hole that is being shown. */
  private firstShot?: GhostShot;
  private played = 0;
  private heading = 0;

  constructor(private readonly scene: BilliardsScene) {}

  /** `shots` are the rival's shots on this hole, and `due` is how many of them the player may have seen by now. */
  draw(shots: GhostShot[], due: number, name: string, elapsed: number): void {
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
      .setAlpha(0.7);
    const { x, y } = scene.table.toScreen(at);
    if (this.played === 0) return;
    const { card, ink } = palette.value;
    const { zoom } = scene.table;
    const label = {
      x: clamp(x, 60 * zoom, scene.area.width - 60 * zoom),
      y: y - 12 * zoom - 1.6 * TURTLE_RADIUS * scene.table.scale,
    };
    const width = scene.marks.text(name, label, 13 * zoom, ink, 100 * zoom).displayWidth + 6;
    scene.marks.box(
      { x: label.x - width / 2, y: label.y - 10 * zoom, width, height: 20 * zoom },
      0,
      {
        fill: card,
        alpha: 0.85,
      },
    );
  }
}
