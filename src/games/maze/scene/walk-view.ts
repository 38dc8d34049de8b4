import { computed } from '@preact/signals';
import type { WalkMode } from '../modes/walk';
import { seenThroughFog } from '../rules/walk/fog';
import type { Ground } from './ground';
import type { MazeScene } from './maze-scene';
import { TILE } from './tiles';
import { WalkingView } from './walking-view';

export class WalkView extends WalkingView<WalkMode> {
  private readonly seen = computed(() => seenThroughFog(this.mode.session.state));

  constructor(scene: MazeScene, mode: WalkMode) {
    super(scene, mode, {
      n: () => void mode.session.beginFresh(),
      Enter: () => mode.session.goOn(),
    });
  }

  protected cover(plain: Ground) {
    const seen = this.mode.hasFog && !this.mode.session.isOver ? this.seen.value : undefined;
    return {
      ground: (cell: number) => (seen && !seen[cell] ? TILE.fog : plain(cell)),
      isHidden: seen !== undefined,
    };
  }
}
