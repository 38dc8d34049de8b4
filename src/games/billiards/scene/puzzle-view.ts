import { undoShortcuts } from '../../../platform/keys';
import type { View } from '../../../stage/scene';
import type { PuzzleMode } from '../modes/puzzle';
import type { BilliardsScene } from './billiards-scene';
import { PullDemo } from './pull-demo';
import { Shooting } from './shooting';

export class PuzzleView implements View {
  private readonly shooting: Shooting;
  private demo?: PullDemo;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: PuzzleMode,
  ) {
    const { session, play } = mode;
    this.shooting = new Shooting(scene, () => play);
    this.shooting.bind(() => ({
      ...undoShortcuts(session.history),
      r: () => void session.retry(),
      h: () => void mode.showHint(),
      w: () => play.watchLastShot(),
      ...(session.result && { Enter: ({ repeat }) => !repeat && mode.proceed() }),
    }));
  }

  draw(elapsed: number): void {
    const { scene, mode, shooting } = this;
    const { layout, positions, shots } = mode.session.state;
    scene.drawLayout(layout, mode.facts.scenery);
    const isNew = mode.number === 1 && shots === 0 && mode.campaign.starsOn(mode.setup) === 0;
    if (isNew && !shooting.aiming.aim.value) (this.demo ??= new PullDemo(scene)).draw(positions[0]);
    else this.demo = this.demo?.stop();
    shooting.draw(elapsed);
  }
}
