import type { EndlessMode } from '../modes/endless';
import { GOAL_PERCENT, type EndlessRun, type EndlessSetup } from '../rules/endless/rules';
import { drawBalls } from './ball-painter';
import type { BallsScene } from './balls-scene';
import { FenceView } from './fence-view';
import type { FieldLayout } from './field-layout';

export class EndlessView extends FenceView<EndlessSetup, EndlessRun> {
  constructor(
    scene: BallsScene,
    protected override readonly mode: EndlessMode,
  ) {
    super(scene, mode);
  }

  protected sceneryOf() {
    return { land: 'endless' as const, pillars: [] };
  }

  protected goalOf(): number {
    return GOAL_PERCENT;
  }

  protected drawOnTop({ world }: EndlessRun, layout: FieldLayout, fraction: number): void {
    const { pictures } = this.mode;
    drawBalls(this.scene, this.scene.marks, layout, {
      world,
      fraction,
      look: 'pictures',
      pictures,
    });
  }
}
