import { computed } from '@preact/signals';
import { worldAt } from '../art/worlds';
import type { WalkMode } from '../modes/walk';
import { seenThroughFog } from '../rules/walk/fog';
import type { MazeScene } from './maze-scene';
import { WalkingView } from './walking-view';

export class WalkView extends WalkingView<WalkMode> {
  private readonly seen = computed(() => seenThroughFog(this.mode.shown.value));

  constructor(scene: MazeScene, mode: WalkMode) {
    super(scene, mode, {
      n: () => void mode.session.beginFresh(),
      Enter: () => mode.session.goOn(),
    });
  }

  protected placeAt() {
    const { mode } = this;
    // A maze that is no level takes its world from its path, so that everyone sees the daily maze in the same one.
    const world = worldAt(mode.level ?? Math.ceil(mode.shortest.value.length / 2));
    return { world, seen: mode.showsFog ? this.seen.value : undefined };
  }
}
