import { distance, type Point } from '../../../core/geometry';
import { reducedMotion } from '../../../platform/device';
import { drawNameTag } from '../../../stage/name-tag';
import { faceLooking, FACE, paintWalker } from '../art/walker';
import { worldAt } from '../art/worlds';
import type { RoomRaceMode } from '../modes/room-race';
import type { MazeScene } from './maze-scene';
import { caughtUp, strideAt, WalkingView } from './walking-view';

/** With more rivals than this, their names would cover the maze. */
const MOST_NAMED = 5;

/** The player's walk, with the other walkers in sight. */
export class RoomRaceView extends WalkingView<RoomRaceMode> {
  private readonly rivalLayer = this.scene.layer();
  /** Each rival's index in its trail, which lags behind its moves as the player's own does. */
  private readonly alongs: Partial<Record<number, number>> = {};

  constructor(scene: MazeScene, mode: RoomRaceMode) {
    super(scene, mode, {});
  }

  protected placeAt() {
    return { world: worldAt(Math.ceil(this.mode.shortest.value.length / 2)) };
  }

  override draw(elapsed: number): void {
    super.draw(elapsed);
    const { scene, rivalLayer } = this;
    const { maze, trail: ownTrail } = this.mode.shown.value;
    const own = strideAt({ maze, trail: ownTrail }, ownTrail.length - 1).at;
    const side = Math.max(20, 1.1 * scene.viewport.scale);
    const rivals = this.mode.rivals();
    const named: Point[] = [];
    rivals.forEach(({ name, colour, trail }, index) => {
      const last = trail.length - 1;
      const before = reducedMotion.value ? last : (this.alongs[index] ?? last);
      const along = (this.alongs[index] = caughtUp(before, last, elapsed));
      if (along < last) scene.redraw();
      const { at, next } = strideAt({ maze, trail }, along);
      // The player's own walker must never be hidden.
      if (distance(at, own) < 0.8) return;
      const sheet = scene.pictures.sheet(`rival ${colour}`, 48, FACE.count, (brush, face) =>
        paintWalker(brush, face, { fill: colour }),
      );
      const { x, y } = scene.painter.onScreen(at);
      rivalLayer.put(sheet, x, y, faceLooking(next), side / sheet.width).setAlpha(0.85);
      const isCrowded =
        rivals.length > MOST_NAMED || named.some((other) => distance(other, at) < 2.5);
      if (isCrowded || along === 0) return;
      named.push(at);
      drawNameTag(rivalLayer, scene.area, name, { x, y: y - 0.5 * side - 8 }, 11);
    });
  }
}
