import { undoShortcuts } from '../../../platform/keys';
import type { View } from '../../../stage/scene';
import type { PuzzleMode } from '../modes/puzzle';
import type { BilliardsScene } from './billiards-scene';
import { Lesson } from './lesson';
import { Shooting } from './shooting';

export class PuzzleView implements View {
  private readonly shooting: Shooting;
  private lesson?: Lesson;

  constructor(
    private readonly scene: BilliardsScene,
    private readonly mode: PuzzleMode,
  ) {
    const { session, play } = mode;
    this.shooting = new Shooting(scene, () => play);
    this.shooting.bind(() => ({
      ...undoShortcuts(session.history),
      r: () => void mode.retry(),
      h: () => void mode.hint(),
      w: () => play.watchTurn(-1),
      ...(session.result && { Enter: ({ repeat }) => !repeat && mode.proceed() }),
    }));
  }

  draw(elapsed: number): void {
    const { scene, mode, shooting } = this;
    const { layout, positions, turns } = mode.session.state;
    scene.drawLayout(layout, mode.facts().scenery);
    const isNew =
      mode.number() === 1 && turns.length === 0 && mode.starsOf(mode.session.state) === 0;
    if (isNew && !shooting.aiming.aim.value) (this.lesson ??= new Lesson(scene)).draw(positions[0]);
    else this.lesson = this.lesson?.stop();
    shooting.draw(elapsed);
  }
}
