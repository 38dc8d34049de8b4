import type { FenceMode } from '../modes/fence';
import type { Fence, Log } from '../rules/fence/fence';
import { drawBalls } from './ball-painter';
import type { BallsScene } from './balls-scene';
import { FencingView } from './fencing-view';
import type { Frame } from './frame';

export class FenceView extends FencingView<Fence, Log> {
  constructor(
    scene: BallsScene,
    private readonly mode: FenceMode,
  ) {
    super(scene, mode);
  }

  protected sceneryOf() {
    return { land: 'endless' as const, pillars: [] };
  }

  protected drawOnTop({ world }: Fence, frame: Frame, fraction: number): void {
    const { album } = this.mode;
    drawBalls(this.scene, this.scene.marks, frame, { world, fraction, look: 'pictures', album });
  }
}
