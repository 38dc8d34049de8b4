import type { View } from '../../../stage/scene';
import type { RoomGolfMode, RoomMatchMode } from '../modes/room-play';
import type { BilliardsScene } from './billiards-scene';
import { Ghost } from './ghost';
import { Shooting } from './shooting';

export class RoomTableView<M extends RoomGolfMode | RoomMatchMode> implements View {
  private readonly shooting: Shooting;

  constructor(
    protected readonly scene: BilliardsScene,
    protected readonly mode: M,
  ) {
    this.shooting = new Shooting(scene, () => mode);
    this.shooting.bind(() => ({}));
  }

  draw(elapsed: number): void {
    const { mode } = this;
    mode.continueReplay();
    this.scene.drawLayout(mode.shown.layout, mode.board.state.scenery);
    this.shooting.draw(elapsed);
  }
}

/** With more rivals than this, their names would cover the table, and their turtles are drawn fainter. */
const MOST_NAMED = 5;

export class RoomGolfView extends RoomTableView<RoomGolfMode> {
  private readonly ghosts = new Map<object, Ghost>();

  override draw(elapsed: number): void {
    super.draw(elapsed);
    const rivals = this.mode.rivals();
    const isCrowd = rivals.length > MOST_NAMED;
    for (const { board, table, name } of rivals) {
      const { shots } = table;
      if (shots.length === 0) continue;
      const ghost = this.ghosts.get(board) ?? new Ghost(this.scene, isCrowd ? 0.4 : 0.7);
      this.ghosts.set(board, ghost);
      ghost.drawLive(shots, isCrowd ? '' : name, elapsed);
    }
  }
}
