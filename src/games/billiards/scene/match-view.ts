import type { View } from '../../../stage/scene';
import type { MatchMode } from '../modes/match';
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
    }));
  }

  draw(elapsed: number): void {
    this.scene.drawLayout(this.mode.session.state.layout);
    this.shooting.draw(elapsed);
  }
}
