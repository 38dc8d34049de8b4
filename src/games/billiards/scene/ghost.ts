import { clamp } from '../../../core/geometry';
import { StepClock } from '../../../engine/step-clock';
import { STEPS_PER_SECOND } from '../../../physics/world';
import { palette } from '../../../platform/theme';
import { TUCKED } from '../art/turtle';
import type { Round } from '../rules/physics/round';
import { Simulation } from '../rules/physics/simulation';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';

/** A rival's turtle, which plays each of its shots as the player plays theirs. */
export class Ghost {
  private readonly table = new Simulation();
  private readonly clock = new StepClock();
  private round?: Round;
  private played = 0;
  private heading = 0;

  constructor(private readonly scene: BilliardsScene) {}

  /** `due` is how many of the round's shots may be seen by now. */
  draw(round: Round, due: number, name: string, elapsed: number): void {
    const { scene, table } = this;
    const { world } = table;
    if (round !== this.round || due < this.played) {
      this.round = round;
      this.played = Math.min(due, round.turns.length);
      table.load(round.layout, round.turns.at(this.played)?.before ?? round.positions);
    }
    const turn = this.played < due && !table.isMoving ? round.turns.at(this.played) : undefined;
    if (turn) {
      table.load(round.layout, turn.before).shoot(turn.shot);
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
      .drawTurtle(scene.drawing, at, this.heading, 'pink', isMoving ? TUCKED : 0, size)
      .setAlpha(0.7);
    const { x, y } = scene.table.toScreen(at);
    if (this.played === 0) return;
    const { card, ink } = palette.value;
    const label = {
      x: clamp(x, 60, scene.area.width - 60),
      y: y - 12 - 1.6 * TURTLE_RADIUS * scene.table.scale,
    };
    const width = scene.marks.text(name, label, 13, ink, 100).displayWidth + 6;
    scene.marks.box({ x: label.x - width / 2, y: label.y - 10, width, height: 20 }, 0, {
      fill: card,
      alpha: 0.85,
    });
  }
}
