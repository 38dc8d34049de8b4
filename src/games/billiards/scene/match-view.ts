import type { View } from '../../../stage/scene';
import type { MatchMode } from '../modes/match';
import { MATCH_TABLES } from '../rules/match/match-tables';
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
      w: () => play.watchTurn(-1),
      n: () => void session.beginFresh(),
      ...(session.result && { Enter: ({ repeat }) => !repeat && session.proceed() }),
      ...(mode.links.hasTurnToSend && {
        Enter: ({ repeat }) => !repeat && !play.isRolling.value && mode.links.send(),
      }),
    }));
  }

  draw(elapsed: number): void {
    const { layout, table } = this.mode.session.state;
    this.scene.drawLayout(layout, MATCH_TABLES[table].scenery);
    this.shooting.draw(elapsed);
  }
}
