import type { View } from '../../../stage/scene';
import type { MatchMode } from '../modes/match';
import { MATCH_TABLES } from '../rules/match/tables';
import type { BilliardsScene } from './billiards-scene';
import { Shooting } from './shooting';

export class MatchView implements View {
  private readonly shooting: Shooting;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: MatchMode,
  ) {
    const { session, play } = mode;
    this.shooting = new Shooting(scene, () => play);
    this.shooting.bind(() => ({
      w: () => play.watchLastShot(),
      n: () => void session.beginFresh(),
      ...(session.result && { Enter: ({ repeat }) => !repeat && session.proceed() }),
      ...(mode.links.hasTurnToSend && {
        Enter: ({ repeat }) => !repeat && !play.isRolling.value && mode.links.send(),
      }),
    }));
  }

  draw(elapsed: number): void {
    const { session, setup } = this.mode;
    this.scene.drawLayout(session.state.layout, MATCH_TABLES[setup.table].scenery);
    this.shooting.draw(elapsed);
  }
}
