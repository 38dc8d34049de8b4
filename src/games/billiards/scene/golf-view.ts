import { distance } from '../../../core/geometry';
import { withItem } from '../../../core/lists';
import { t } from '../../../platform/language';
import { rivalName } from '../../../session/challenges/rival';
import type { View } from '../../../stage/scene';
import type { GolfMode } from '../modes/golf';
import { holeIndexOf, playerOf, roundOf } from '../rules/golf/golf';
import { TURTLE_RADIUS } from '../rules/table/table';
import type { BilliardsScene } from './billiards-scene';
import { Ghost } from './ghost';
import { Shooting } from './shooting';

export class GolfView implements View {
  private readonly shooting: Shooting;
  private readonly ghost = new Ghost(this.scene);

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: GolfMode,
  ) {
    const { session, play, seen } = mode;
    this.shooting = new Shooting(
      scene,
      () => play,
      ({ turtles }) => ({
        turtles: withItem(this.turtles(), mode.player, turtles[0]),
        first: mode.player,
      }),
    );
    this.shooting.bind(() => ({
      h: () => void mode.showHint(),
      w: () => mode.watchLastShot(),
      n: () => void session.beginFresh(),
      ...(playerOf(seen.value) === undefined && { Enter: ({ repeat }) => !repeat && mode.goOn() }),
    }));
  }

  draw(elapsed: number): void {
    const { scene } = this;
    const { session } = this.mode;
    const { scenery } = session.state.course;
    scene.table.layOut(true, scenery);
    this.shooting.draw(elapsed);
    // The layout is drawn after the turtles have moved, because a replay may just have gone on to the next hole.
    scene.drawLayout(this.mode.play.shown.layout, scenery);
    if (session.replay.value) return;
    this.drawWaiting();
    this.drawGhost(elapsed);
  }

  /** Every player's turtle, without the result of a shot that is still rolling. */
  private turtles() {
    const golf = this.mode.seen.value;
    return golf.rounds[holeIndexOf(golf)].map(({ positions }) => positions[0]);
  }

  private drawWaiting(): void {
    const { table, drawing } = this.scene;
    const turtles = this.turtles();
    const player = this.mode.player;
    const [tee] = this.mode.play.simulation.positions;
    turtles.forEach((turtle, index) => {
      if (index !== player && !turtle.sunk && distance(turtle, tee) > TURTLE_RADIUS / 2)
        table.drawTurtle(drawing, turtle, 0, turtle.coat, 0, { size: 0.85 }).setAlpha(0.6);
    });
  }

  private drawGhost(elapsed: number): void {
    const { session, seen } = this.mode;
    const hole = holeIndexOf(session.state);
    const shots = this.mode.rivalRound.value?.shots.filter((each) => each.hole === hole);
    if (!shots?.length) return;
    const due = playerOf(seen.value) === undefined ? Infinity : roundOf(session.state, 0).shots;
    this.ghost.draw(shots, due, t(rivalName(session.attempt)), elapsed);
  }
}
